//! A JPEG or PNG file.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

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
    let reading = reader::read(&decode(bytes)?, None);
    reading.and_then(|it| Seen::of(&it.cells)).ok_or(PhotoError::NoGrid)
}

fn decode(bytes: &[u8]) -> Result<GrayImage, PhotoError> {
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?).into_decoder()?;
    let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation()?);
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS as u64 * 1_000_000 {
        return Err(PhotoError::TooLarge);
    }
    let picture = DynamicImage::from_decoder(decoder)?.into_luma_alpha8();
    // What is transparent shows the white of a page.
    let on_white = |it: &[u8]| 255 - (u16::from(255 - it[0]) * u16::from(it[1]) / 255) as u8;
    let grey = GrayImage::from_raw(width, height, picture.chunks(2).map(on_white).collect());
    let mut grey = DynamicImage::from(grey.ok_or(PhotoError::NoGrid)?);
    grey.apply_orientation(orientation);
    Ok(grey.into_luma8())
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error)
    }
}
