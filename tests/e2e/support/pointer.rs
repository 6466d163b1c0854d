//! A real finger and a real mouse. Chrome only.

use serde_json::{Value, json};

use super::Page;

impl Page {
    /// A 360 × 640 screen that takes touches.
    pub async fn become_a_phone(&self) {
        self.resize(360, 640).await;
        self.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    }

    /// The middle of an element on the screen, which is scrolled to show it.
    pub async fn middle(&self, selector: &str) -> [f64; 2] {
        self.run(&format!(
            "const it = $('{selector}');
             it.scrollIntoView({{block: 'nearest'}});
             const box = it.getBoundingClientRect();
             return [box.x + box.width / 2, box.y + box.height / 2]"
        ))
        .await
    }

    /// A finger that comes down on the first point, crosses the others and lifts. It comes `pause`
    /// seconds after the last one by its events' dates, so that it is as quick on any machine.
    pub async fn stroke(&self, pause: f64, points: &[[f64; 2]]) {
        let mut seconds = match self.last_touch.get() {
            Some(last) => last + pause,
            None => self.eval("Date.now() / 1000").await,
        };
        let mut send = async |kind: &str, points: &[Value]| {
            seconds += 0.005;
            let event = json!({"type": kind, "touchPoints": points, "timestamp": seconds});
            self.devtools("Input.dispatchTouchEvent", event).await;
        };
        for (index, [x, y]) in points.iter().enumerate() {
            send(if index == 0 { "touchStart" } else { "touchMove" }, &[json!({"x": x, "y": y})])
                .await;
        }
        send("touchEnd", &[]).await;
        self.last_touch.set(Some(seconds));
    }

    /// As [`Self::stroke`], and waits until the browser has made a click of it.
    pub async fn tap_at(&self, pause: f64, point: [f64; 2]) {
        let lifted = "window.lifted = new Promise(done =>
            addEventListener('mouseup', () => setTimeout(done), {capture: true, once: true}))";
        self.run::<()>(lifted).await;
        self.stroke(pause, &[point]).await;
        self.run::<()>("await lifted").await;
    }

    /// A tap of its own, long after the last.
    pub async fn tap(&self, selector: &str) {
        self.tap_at(0.6, self.middle(selector).await).await;
    }

    pub async fn double_tap(&self, selector: &str) {
        let [x, y] = self.middle(selector).await;
        self.tap_at(0.6, [x, y]).await;
        self.tap_at(0.15, [x + 3.0, y + 2.0]).await;
    }

    /// The `count`th click in a row, as the system counts them.
    pub async fn click_at(&self, count: u32, [x, y]: [f64; 2]) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": count});
            self.devtools("Input.dispatchMouseEvent", event).await;
        }
    }
}
