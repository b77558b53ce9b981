//! The manual must keep up with the code: its quotations, its links and the tests that it names.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file in `folder`, and below it, that ends in `extension`.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|ending| ending == extension) {
            found.push(path);
        }
    }
    found
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn without_indentation(code: &str) -> String {
    let lines: Vec<&str> = code.lines().map(str::trim).collect();
    format!("\n{}\n", lines.join("\n"))
}

/// Each quotation begins with a comment that names its file.
#[test]
fn the_students_page_quotes_the_real_code() {
    let page = read(&root().join("docs/data-structures.md"));
    let blocks: Vec<&str> = page.split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (block, _) = block.trim_start().split_once("```").unwrap();
        let (comment, quoted) = block.split_once('\n').unwrap();
        let file = comment.trim().strip_prefix("// ").expect(block);
        let source = without_indentation(&read(&root().join(file)));
        assert!(
            source.contains(&without_indentation(quoted)),
            "{file} no longer has:\n{quoted}"
        );
    }
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words
        .replace(' ', "-")
        .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut pages = files(&root().join("docs"), "md");
    pages.extend([root().join("README.md"), root().join("CHANGELOG.md")]);
    for page in pages {
        let text = read(&page);
        let prose: String = text.split("```").step_by(2).collect();
        for rest in prose.split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap();
            // The picture is left out of the package, for its size.
            if link.starts_with("https://") || link.starts_with("assets/media/") {
                continue;
            }
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            assert!(target.exists(), "{}: {link}", page.display());
            if !heading.is_empty() {
                let is_it = |line: &str| line.starts_with('#') && anchor(line) == heading;
                assert!(
                    read(&target).lines().any(is_it),
                    "{}: {link}",
                    page.display()
                );
            }
        }
    }
}

/// A section whose test was deleted would otherwise stay on the page for ever.
#[test]
fn every_section_of_the_evidence_is_written_by_a_test() {
    let sources = ["src", "tests"].map(|folder| files(&root().join(folder), "rs"));
    let code: String = sources.concat().iter().map(|file| read(file)).collect();
    let page = read(&root().join("docs/evidence.md"));
    let titles: Vec<&str> = page
        .lines()
        .filter_map(|line| line.strip_prefix("## "))
        .collect();
    assert!(!titles.is_empty());
    for title in titles {
        assert!(code.contains(&format!("title: \"{title}\"")), "{title}");
    }
}
