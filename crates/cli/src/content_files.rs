//! Finding and reading content files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use twoeyes_content::{self as content, ContentFile, MAX_FILE_BYTES};

/// Loads each file, and each `.toml` file in or below each folder. The error names the path.
pub fn load_all(paths: &[PathBuf]) -> Result<Vec<ContentFile>, String> {
    let mut found: Vec<PathBuf> = Vec::new();
    for path in paths {
        let inside = toml_files(path).map_err(|why| unreadable(path, &why))?;
        if inside.is_empty() {
            return Err(format!("{} holds no .toml file", path.display()));
        }
        for file in inside {
            if !found.contains(&file) {
                found.push(file);
            }
        }
    }
    found.iter().map(|path| load(path)).collect()
}

pub fn load(path: &Path) -> Result<ContentFile, String> {
    let bytes = read(path, MAX_FILE_BYTES)?;
    Ok(content::load(&path.to_string_lossy(), &bytes))
}

/// At most one byte past `limit`, which is enough for whoever parses the file to refuse it.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|why| unreadable(path, &why))?;
    Ok(bytes)
}

fn unreadable(path: &Path, why: &io::Error) -> String {
    format!("cannot read {}: {why}", path.display())
}

fn toml_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir()
            || path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        {
            files.extend(toml_files(&path)?);
        }
    }
    files.sort();
    Ok(files)
}
