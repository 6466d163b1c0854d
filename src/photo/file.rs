//! A JPEG or PNG file.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use super::{MAX_MEGAPIXELS, Seen, reader};

#[derive(Debug)]
pub enum PhotoError {
    TooLarge,
    Damaged(ImageError),
    NoGrid,
}

/// By the file's first bytes.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(image::guess_format(start), Ok(ImageFormat::Jpeg | ImageFormat::Png))
}

pub fn read(bytes: &[u8]) -> Result<Seen, PhotoError> {
    let reading = reader::read(&decode(bytes)?, None).ok_or(PhotoError::NoGrid)?;
    Seen::of(&reading.cells).ok_or(PhotoError::NoGrid)
}

fn decode(bytes: &[u8]) -> Result<RgbImage, PhotoError> {
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?).into_decoder()?;
    let (width, height) = decoder.dimensions();
    let orientation = decoder.orientation()?;
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS as u64 * 1_000_000 {
        return Err(PhotoError::TooLarge);
    }
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.has_alpha() {
        // What is transparent shows the white of a page.
        let mut pixels = picture.into_rgba8();
        for pixel in pixels.pixels_mut() {
            let alpha = u16::from(pixel[3]);
            pixel.0 = pixel.0.map(|value| 255 - (u16::from(255 - value) * alpha / 255) as u8);
        }
        picture = pixels.into();
    }
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error)
    }
}
