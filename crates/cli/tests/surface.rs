//! Lists everything that later releases must keep, and fails when the list or its page is stale.
//!
//! It reads the source for `pub` items that a public module defines or re-exports. The
//! tools that read rustdoc's JSON need a nightly compiler, which the tests must do without.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, Visibility};

const LIBRARIES: [&str; 3] = ["core", "engine", "app"];
const DECLARATIONS: &str = "harmony-app/entry/src/main/cpp/types/libgamecore/index.d.ts";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn text(tokens: &impl ToTokens) -> String {
    let spaced = tokens.to_token_stream().to_string();
    let tight = [" :: ", " < ", " (", "& ", " >", " ,", " :", " ;", " . "];
    tight.into_iter().fold(spaced, |text, gap| text.replace(gap, gap.trim())).replace(",)", ")")
}

/// Tests, what only `cargo lab` uses, and modules that are chosen by target.
fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .map(|attribute| text(&attribute.meta))
        .any(|meta| meta.starts_with("cfg(") || meta.starts_with("path ") || meta == "doc(hidden)")
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !is_hidden(attributes)
}

#[derive(Default)]
struct Source {
    /// Each entry is a type's or function's name, and a line about it.
    lines: Vec<(String, String)>,
    /// The names that the crate's public modules define or re-export.
    public: BTreeSet<String>,
    /// The file that defines each stored document, and its version.
    formats: BTreeSet<(PathBuf, String)>,
}

impl Source {
    fn read(name: &str) -> Self {
        let mut source = Self::default();
        source.module(&root().join("crates").join(name).join("src/lib.rs"), "", true);
        source
    }

    fn module(&mut self, file: &Path, area: &str, open: bool) {
        let items = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
        let is_index = file.ends_with("mod.rs") || file.ends_with("lib.rs");
        let folder =
            if is_index { file.parent().unwrap().to_owned() } else { file.with_extension("") };
        self.items(items, file, &folder, area, open);
    }

    fn items(&mut self, items: Vec<Item>, file: &Path, folder: &Path, area: &str, open: bool) {
        for item in items {
            let mut add = |name: &syn::Ident, line: String| {
                self.public.extend(open.then(|| format!("{area}{name}")));
                self.lines.push((format!("{area}{name}"), line));
            };
            match item {
                Item::Mod(module) if !is_hidden(&module.attrs) && module.content.is_none() => {
                    let flat = folder.join(format!("{}.rs", module.ident));
                    let file = if flat.exists() {
                        flat
                    } else {
                        folder.join(format!("{}/mod.rs", module.ident))
                    };
                    if open && is_public(&module.vis, &module.attrs) {
                        self.module(&file, &format!("{area}{}::", module.ident), true);
                    } else {
                        let globbed = open && area == "view::";
                        self.module(&file, area, globbed);
                    }
                }
                Item::Use(import) if open && is_public(&import.vis, &import.attrs) => {
                    let words = text(&import.tree);
                    let names =
                        words.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                    self.public.extend(names.map(|name| format!("{area}{name}")));
                }
                // Its rows begin with a variant's name and `=`.
                Item::Macro(call) if call.mac.path.is_ident("monsters") => {
                    let words: Vec<_> =
                        call.mac.tokens.into_iter().map(|it| it.to_string()).collect();
                    let rows = words.windows(3).filter(|it| it[1] == "=" && it[2].starts_with('"'));
                    let kinds = rows.map(|row| row[0].as_str()).collect::<Vec<_>>().join(" | ");
                    let line = format!("enum {kinds} non_exhaustive");
                    self.lines.push((format!("{area}MonsterKind"), line));
                }
                // Macros that wrap whole items, as `viewed!` does.
                Item::Macro(call) if call.ident.is_none() => {
                    if let Ok(inner) = syn::parse2::<syn::File>(call.mac.tokens) {
                        self.items(inner.items, file, folder, area, open);
                    }
                }
                Item::Fn(function) if is_public(&function.vis, &function.attrs) => {
                    add(&function.sig.ident, text(&function.sig))
                }
                Item::Const(constant) if is_public(&constant.vis, &constant.attrs) => {
                    add(&constant.ident, format!("const {}", text(&constant.ty)))
                }
                Item::Type(alias) if is_public(&alias.vis, &alias.attrs) => {
                    add(&alias.ident, format!("= {}", text(&alias.ty)))
                }
                Item::Struct(structure) if is_public(&structure.vis, &structure.attrs) => {
                    add(
                        &structure.ident,
                        format!(
                            "struct {}{}",
                            fields(&structure.fields, false),
                            traits(&structure.attrs)
                        ),
                    );
                }
                Item::Enum(choice) if is_public(&choice.vis, &choice.attrs) => {
                    let variants = choice.variants.iter().map(|variant| {
                        format!("{} {}", variant.ident, fields(&variant.fields, true))
                            .trim()
                            .to_owned()
                    });
                    add(
                        &choice.ident,
                        format!(
                            "enum {}{}",
                            variants.collect::<Vec<_>>().join(" | "),
                            traits(&choice.attrs)
                        ),
                    );
                }
                Item::Impl(block) if !is_hidden(&block.attrs) => self.members(&block, file, area),
                _ => {}
            }
        }
    }

    fn members(&mut self, block: &syn::ItemImpl, file: &Path, area: &str) {
        let owner = text(&block.self_ty).split('<').next().unwrap().to_owned();
        let mut add = |line| self.lines.push((format!("{area}{owner}"), line));
        if let Some(implemented) = &block.trait_ {
            add(format!("impl {}", text(&implemented.0)));
        }
        for member in &block.items {
            match member {
                ImplItem::Fn(method) if is_public(&method.vis, &method.attrs) => {
                    add(text(&method.sig))
                }
                ImplItem::Const(constant) if is_public(&constant.vis, &constant.attrs) => {
                    add(format!("const {}: {}", constant.ident, text(&constant.ty)));
                }
                ImplItem::Const(constant) if constant.ident == "VERSION" => {
                    self.formats.insert((file.to_owned(), text(&constant.expr)));
                }
                _ => {}
            }
        }
    }
}

fn fields(fields: &Fields, all: bool) -> String {
    let public = fields.iter().filter(|field| all || is_public(&field.vis, &field.attrs));
    let written: Vec<String> = public
        .map(|field| {
            field.ident.as_ref().map_or(String::new(), |name| format!("{name}: "))
                + &text(&field.ty)
        })
        .collect();
    if written.is_empty() { String::new() } else { format!("{{ {} }}", written.join(", ")) }
}

fn traits(attributes: &[Attribute]) -> String {
    let kept = attributes
        .iter()
        .filter(|it| it.path().is_ident("derive") || it.path().is_ident("non_exhaustive"));
    kept.map(|attribute| format!(" {}", text(&attribute.meta))).collect()
}

/// The usage line and flags of a command, and of every command under it.
fn commands(words: &[&str], lines: &mut BTreeSet<String>) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_stonestairs")).args(words).arg("-h").output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let name = [&["stonestairs"], words].concat().join(" ");
    let mut section = "";
    for line in help.lines().filter(|line| !line.is_empty()) {
        let first = line.trim().split("  ").next().unwrap();
        if !line.starts_with(' ') {
            section = line;
        } else if section == "Commands:" && first != "help" {
            commands(&[words, &[first]].concat(), lines);
        } else if section == "Options:" || section == "Arguments:" {
            let values = line
                .find(" [default")
                .or(line.find(" [possible"))
                .map_or("", |start| &line[start..]);
            lines.insert(format!("command {name} {first}{values}"));
        }
    }
}

fn surface() -> String {
    let mut lines = BTreeSet::new();
    for name in LIBRARIES {
        let source = Source::read(name);
        let public = source.lines.iter().filter(|(item, _)| source.public.contains(item));
        lines.extend(public.map(|(item, line)| format!("rust {name}::{item} {}", line.trim())));
    }
    let mut interface = "";
    let declarations = fs::read_to_string(root().join(DECLARATIONS)).unwrap();
    for line in declarations.lines().filter(|line| !line.trim().starts_with('/')) {
        if let Some(rest) = line.strip_prefix("export interface ") {
            interface = rest.trim_end_matches(" {");
        } else if line.ends_with(';') {
            let owner = if line.starts_with(' ') { format!("{interface}.") } else { String::new() };
            lines.insert(format!("bridge {owner}{}", line.trim().trim_start_matches("export ")));
        }
    }
    commands(&[], &mut lines);
    lines.into_iter().map(|line| line + "\n").collect()
}

#[test]
fn the_public_surface_is_the_listed_one() {
    let (file, found) = (root().join("docs/surface.txt"), surface());
    if env::var_os("UPDATE").is_some() {
        fs::write(&file, &found).unwrap();
    }
    let listed = fs::read_to_string(file).unwrap();
    let [listed, found] = [&listed, &found].map(|text| text.lines().collect::<BTreeSet<_>>());
    let gone: Vec<_> = listed.difference(&found).collect();
    let new: Vec<_> = found.difference(&listed).collect();
    assert!(
        gone.is_empty() && new.is_empty(),
        "see docs/compatibility.md\ngone: {gone:#?}\nnew: {new:#?}"
    );
}

#[test]
fn every_stored_document_is_on_the_page_with_its_version() {
    let page = fs::read_to_string(root().join("docs/compatibility.md")).unwrap();
    let mut formats = Source::read("app").formats;
    formats.retain(|(_, version)| version.parse::<u32>().is_ok());
    assert!(formats.len() >= 3, "{formats:?}");
    for (file, version) in formats {
        let file = file.strip_prefix(root().join("crates/app/src")).unwrap();
        let row = format!("| `{}` | {version} |", file.display()).replace('\\', "/");
        assert!(page.contains(&row), "docs/compatibility.md has no row with {row}");
    }
}
