//! Discord's message JSON as HTML.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor::art;
use parlor::chat::{Picture, Portrait, Time};
use parlor::console::Shown;
use parlor::discord::markup::Pictures;
use parlor::discord::render;
use pulldown_cmark::{Event, Options, Parser};
use serde_json::{Value, json};

/// Stands in a message for the address of its portrait.
const PORTRAIT: &str = "attachment://portrait.png";

pub struct Page {
    pictures: Pictures,
    body: String,
}

impl Page {
    pub fn new() -> Page {
        Page { pictures: Pictures(Picture::all().into_iter().zip(1..).collect()), body: String::new() }
    }

    pub fn add(&mut self, caption: &str, shown: &Shown, now: Time) {
        let draw = |pictures: &Pictures| match shown {
            Shown::Public(screen) | Shown::Private(screen) => {
                let source = screen.portrait.as_deref().map(|&(portrait, _)| source(portrait)).unwrap_or_default();
                message(&json!(render::message(screen, shown.language(), pictures)), now).replace(PORTRAIT, &source)
            }
            Shown::Refusal(refusal, language) => message(&json!(render::refusal(refusal, *language, pictures)), now),
            Shown::Note(..) | Shown::File(_) => String::new(),
        };
        let mut versions = vec![("pictures", draw(&self.pictures)), ("plain", draw(&Pictures::default()))];
        versions.dedup_by(|a, b| a.1 == b.1);
        let privacy = if matches!(shown, Shown::Public(_)) { "" } else { "<small>Only you can see this</small>" };
        self.body += &format!("<section title=\"{caption}\"><h2>{caption}</h2>");
        for (tiles, html) in versions {
            for theme in ["dark", "light"] {
                self.body += &format!("<article class='{theme} {tiles}'><b>Parlor</b>{html}{privacy}</article>");
            }
        }
        self.body += "</section>\n";
    }

    pub fn add_portraits(&mut self, caption: &str, portraits: &[Portrait]) {
        let image = |&portrait: &Portrait| format!("<img width=200 title='{portrait:?}' src='{}'>", source(portrait));
        self.body +=
            &format!("<section><h2>{caption}</h2>{}</section>\n", String::from_iter(portraits.iter().map(image)));
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "<!doctype html><meta charset=utf-8><title>Parlor's screens</title>")?;
        writeln!(out, "<style>{}", include_str!("style.css"))?;
        for picture in Picture::all() {
            let png = STANDARD.encode(art::png(picture).unwrap_or_default());
            writeln!(out, ".tile.{} {{ background-image: url(data:image/png;base64,{png}) }}", picture.name())?;
        }
        writeln!(out, "</style>{}", self.body)
    }
}

fn source(portrait: Portrait) -> String {
    format!("data:image/png;base64,{}", STANDARD.encode(art::portrait::png(portrait).unwrap_or_default()))
}

fn message(message: &Value, now: Time) -> String {
    markdown(&message["content"], now) + &children(message, now)
}

fn children(parent: &Value, now: Time) -> String {
    list(&parent["components"]).iter().map(|child| component(child, now)).collect()
}

fn component(part: &Value, now: Time) -> String {
    let inside = children(part, now);
    match part["type"].as_u64() {
        Some(1) => format!("<div class=row>{inside}</div>"),
        Some(9) => format!("<div class=item>{inside}{}</div>", control(&part["accessory"])),
        Some(10) => format!("<div>{}</div>", markdown(&part["content"], now)),
        Some(12) => format!("<img class=portrait src='{}'>", plain(&part["items"][0]["media"]["url"])),
        Some(13) => format!("<div class=file>{}</div>", plain(&part["file"]["url"]).replace("attachment://", "")),
        Some(17) => {
            let accent = part["accent_color"].as_u64().unwrap_or_default();
            format!("<div class=container style='border-left-color: #{accent:06x}'>{inside}</div>")
        }
        _ => control(part),
    }
}

fn control(control: &Value) -> String {
    if control["options"].is_array() {
        return format!("<div class=select>{}</div>", plain(&control["placeholder"]));
    }
    let name = plain(&control["emoji"]["name"]);
    let emoji = if control["emoji"]["id"].is_null() { name } else { tile(&name) };
    let disabled = if control["disabled"] == true { "disabled" } else { "" };
    format!("<button class=style{} {disabled}>{emoji} {}</button>", control["style"], plain(&control["label"]))
}

fn markdown(text: &Value, now: Time) -> String {
    let mut rest = text.as_str().unwrap_or_default();
    if let Some(small_print) = rest.strip_prefix("-# ") {
        return format!("<small>{}</small>", markdown(&small_print.into(), now));
    }
    let mut expanded = String::new();
    while let Some((before, after)) = rest.split_once('<') {
        let tag = after.split_once('>').and_then(|(tag, after)| Some((expand(tag, now)?, after)));
        let (html, after) = tag.filter(|_| !before.ends_with('\\')).unwrap_or(("<".to_owned(), after));
        expanded += &(before.to_owned() + &html);
        rest = after;
    }
    expanded += rest;
    let hide = |(index, part)| if index % 2 == 1 { format!("<q>{part}</q>") } else { String::from(part) };
    let expanded = String::from_iter(expanded.split("||").enumerate().map(hide));
    let events = Parser::new_ext(&expanded, Options::ENABLE_STRIKETHROUGH);
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        events.map(|it| if it == Event::SoftBreak { Event::HardBreak } else { it }),
    );
    html
}

/// Discord's own tags: emoji, timestamps and channels.
fn expand(tag: &str, now: Time) -> Option<String> {
    match tag.split(':').collect::<Vec<_>>()[..] {
        ["", name, _] => Some(tile(name)),
        ["t", seconds, "R"] => {
            let ahead = seconds.parse::<i64>().ok()? - now.seconds();
            let units = [(86_400, "days"), (3600, "hours"), (60, "minutes"), (1, "seconds")];
            let (size, unit) = units.into_iter().find(|(size, _)| ahead.abs() >= 2 * size).unwrap_or(units[3]);
            let span = format!("{} {unit}", ahead.abs() / size);
            Some(format!("<mark>{}</mark>", if ahead > 0 { format!("in {span}") } else { format!("{span} ago") }))
        }
        [channel] if channel.starts_with('#') => Some("<mark>#games</mark>".to_owned()),
        _ => None,
    }
}

fn tile(name: &str) -> String {
    format!("<span class='tile {name}'></span>")
}

fn plain(text: &Value) -> String {
    text.as_str().unwrap_or_default().replace('&', "&amp;").replace('<', "&lt;")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
