//! `serve`, on loopback.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{samples, start, sudoku};

pub struct Server {
    child: Child,
    address: String,
}

impl Server {
    pub fn start(timeout: &str) -> Self {
        Self::with(&["--timeout", timeout])
    }

    pub fn with(flags: &[&str]) -> Self {
        let mut child = start(&[&["serve", "--port", "0"], flags].concat());
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on http://").unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Self { child, address }
    }

    fn send(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    }

    pub fn request(&self, route: &str, header: &str, body: &[u8]) -> TcpStream {
        let head =
            format!("{route} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}\r\n\r\n");
        self.send(&[head.as_bytes(), body].concat())
    }

    fn post(&self, body: &[u8]) -> (u16, Value) {
        answer(self.request("POST /api/validate", &format!("Content-Length: {}", body.len()), body))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn answer(mut stream: TcpStream) -> (u16, Value) {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("content-type: application/json"), "{head}");
    (head[9..12].parse().unwrap(), serde_json::from_str(body).unwrap())
}

pub fn code((status, body): (u16, Value)) -> String {
    format!("{status} {}", body["error"]["code"].as_str().unwrap())
}

#[test]
fn every_sample_gives_the_commands_json() {
    let server = Server::start("10");
    for (path, _) in samples::all() {
        let command: Value =
            serde_json::from_str(&sudoku(&["validate", "--json", &path], "").out).unwrap();
        let status = if command["error"].is_null() { 200 } else { 400 };
        assert_eq!(server.post(&std::fs::read(&path).unwrap()), (status, command), "{path}");
    }
}

#[test]
fn a_large_body_is_refused_before_its_end() {
    let server = Server::start("10");
    assert_eq!(code(server.post(&[b' '; 65_536])), "400 line_count");
    assert_eq!(code(server.post(&vec![b' '; 5_000_000])), "413 too_large");
    let promised = server.request("POST /api/validate", "Content-Length: 65537", b"");
    assert_eq!(code(answer(promised)), "413 too_large");
    let endless = [b"fffff\r\n".as_slice(), &[b' '; 70_000]].concat();
    let chunked = server.request("POST /api/validate", "Transfer-Encoding: chunked", &endless);
    assert_eq!(code(answer(chunked)), "413 too_large");
}

#[test]
fn other_routes_answer_in_json() {
    let server = Server::start("10");
    let get = |route| answer(server.request(route, "Accept: */*", b""));
    assert_eq!(get("GET /health"), (200, json!({"status": "ok"})));
    assert_eq!(code(get("GET /api/validate")), "405 method_not_allowed");
    assert_eq!(code(get("GET /nothing")), "404 not_found");
}

#[test]
fn stalled_requests_are_dropped() {
    let server = Server::start("1");
    let mut in_head = server.send(b"POST /api/val");
    let in_body = server.request("POST /api/validate", "Content-Length: 90", b"53");
    assert_eq!(code(answer(in_body)), "408 timeout");
    assert_eq!(in_head.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let server = Server::start("1");
    let requests = b"GET /health HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000);
    let mut stream = server.send(b"");
    // The answers fill every buffer, and then so do the requests. A write to a server that only
    // waits would end in this time-out.
    stream.set_write_timeout(Some(Duration::from_secs(30))).unwrap();
    let kind = loop {
        if let Err(error) = stream.write_all(&requests) {
            break error.kind();
        }
    };
    assert!(matches!(kind, ErrorKind::ConnectionReset | ErrorKind::BrokenPipe), "{kind}");
    assert_eq!(answer(server.request("GET /health", "Accept: */*", b"")).0, 200);
}

#[test]
fn signals_stop_it_cleanly() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::start("10");
        let kill = format!("kill -{signal} {}", server.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_port_in_use_is_an_error() {
    let server = Server::start("10");
    let run = sudoku(&["serve", "--port", server.address.rsplit(':').next().unwrap()], "");
    assert_eq!(run.status, 2);
    assert!(run.errors.contains("cannot serve on 127.0.0.1"), "{}", run.errors);
}
