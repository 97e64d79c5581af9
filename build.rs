//! Embeds `locales/`, and lists each message with its values so that the compiler and the tests can check them.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each message's key, and the variables that it uses, in the order in which they first appear.
type Signatures = BTreeMap<String, Vec<String>>;

fn main() -> Result<()> {
    // `sqlx::migrate!` embeds its folder without telling Cargo.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=locales");
    let (mut sources, mut languages) = (String::new(), BTreeMap::<String, Signatures>::new());
    for folder in entries(&fs::canonicalize("locales")?)?.iter().filter(|path| path.is_dir()) {
        for file in entries(folder)?.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            let signatures = languages.entry(stem(folder)).or_default();
            read_signatures(file, signatures).map_err(|error| format!("{}: {error}", file.display()))?;
            writeln!(sources, "({:?}, {:?}, include_str!({file:?})),", stem(folder), stem(file))?;
        }
    }
    let mut english = languages.get("en").cloned().ok_or("locales/en is missing")?;
    english.values_mut().for_each(|variables| *variables = values_behind(variables));
    let all = languages.iter().map(|(tag, signatures)| format!("({tag:?}, {}),\n", as_rust(signatures)));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("sources.rs"), format!("[{sources}]"))?;
    fs::write(out.join("signatures.rs"), as_rust(&english))?;
    fs::write(out.join("signatures_by_language.rs"), format!("&[{}]", all.collect::<String>()))?;
    Ok(())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_signatures(file: &Path, signatures: &mut Signatures) -> Result<()> {
    let source = fs::read_to_string(file)?;
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        errors.iter().map(|error| format!("line {}: {error}. ", line(error.pos.start))).collect::<String>()
    })?;
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (key, mut variables) = (message.id.name, Vec::new());
        if key.split('-').next() != Some(&stem(file)) {
            return Err(format!("{key} must begin with its file's name").into());
        }
        add_variables(message.value.as_ref().ok_or(format!("{key} has no text"))?, &mut variables);
        if signatures.insert(key.to_owned(), variables).is_some() {
            return Err(format!("{key} is there twice").into());
        }
    }
    Ok(())
}

fn add_variables(pattern: &Pattern<&str>, variables: &mut Vec<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => add_inline(inline, variables),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                add_inline(selector, variables);
                variants.iter().for_each(|variant| add_variables(&variant.value, variables));
            }
        }
    }
}

fn add_inline(inline: &InlineExpression<&str>, variables: &mut Vec<String>) {
    match inline {
        InlineExpression::VariableReference { id } if !variables.iter().any(|known| known == id.name) => {
            variables.push(id.name.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| add_inline(argument, variables));
        }
        _ => {}
    }
}

/// `$piece-gender` is an attribute of the value `piece`.
fn values_behind(variables: &[String]) -> Vec<String> {
    let mut values = Vec::new();
    for value in variables.iter().filter_map(|variable| variable.split('-').next()) {
        if !values.iter().any(|known| known == value) {
            values.push(value.to_owned());
        }
    }
    values
}

fn as_rust(signatures: &Signatures) -> String {
    let lines = signatures.iter().map(|(key, variables)| format!("({key:?}, &{variables:?}),\n"));
    format!("&[{}]", lines.collect::<String>())
}
