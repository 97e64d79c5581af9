//! Discord's documented limits, written apart from the bot's own idea of them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{components, list};

type Verdict = Result<(), String>;

pub const COMPONENTS_V2: u64 = 1 << 15;

/// For a message as it would stand.
pub fn message(body: &Value, file: Option<&str>, emojis: &[Value]) -> Verdict {
    let (parts, content) = (components(body), text(&body["content"], 0..=2000)?);
    if body["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 == 0 {
        require(parts.iter().all(|part| part["type"].as_u64() <= Some(3)), "a V2 component without the flag")?;
        require(content > 0 || !list(&body["embeds"]).is_empty(), "an empty message")?;
    } else {
        require(content == 0 && list(&body["embeds"]).is_empty(), "content or an embed in a V2 message")?;
        require((1..=40).contains(&parts.len()), "no components, or over 40")?;
        let texts = parts.iter().filter(|part| part["type"] == 10).map(|part| text(&part["content"], 1..=4000));
        require(texts.sum::<Result<usize, _>>()? <= 4000, "texts over 4000 characters")?;
        let mut urls = parts.iter().flat_map(|part| [&part["file"]["url"], &part["items"][0]["media"]["url"]]);
        let named = urls.find_map(|url| url.as_str()?.strip_prefix("attachment://"));
        require(named == file, "a file that no component names, or the reverse")?;
    }
    let mut ids = HashSet::new();
    for part in parts {
        if part["type"] == 1 {
            let controls = items(&part["components"], 1..=5)?;
            require(controls.len() == 1 || controls.iter().all(|it| it["type"] == 2), "a select that shares its row")?;
        } else if part["type"] == 2 || part["type"] == 3 {
            text(&part["custom_id"], 1..=100)?;
            require(ids.insert(&part["custom_id"]), "a repeated custom_id")?;
            control(part, emojis)?;
        }
    }
    Ok(())
}

pub fn mentions(body: &Value) -> Verdict {
    require(
        list(&body["allowed_mentions"]["parse"]).is_empty() && body["allowed_mentions"].is_object(),
        "mentions are left on",
    )
}

fn control(control: &Value, emojis: &[Value]) -> Verdict {
    if control["type"] == 2 {
        text(&control["label"], usize::from(control["emoji"].is_null())..=80)?;
        return emoji(&control["emoji"], emojis);
    }
    let mut values = HashSet::new();
    for option in items(&control["options"], 1..=25)? {
        let _ = (
            text(&option["label"], 1..=100)?,
            text(&option["value"], 1..=100)?,
            text(&option["description"], 0..=100)?,
        );
        require(values.insert(&option["value"]), "a repeated option")?;
        emoji(&option["emoji"], emojis)?;
    }
    Ok(())
}

pub fn modal(data: &Value) -> Verdict {
    let _ = (text(&data["title"], 1..=45)?, text(&data["custom_id"], 1..=100)?);
    for row in items(&data["components"], 1..=5)? {
        let input = &row["components"][0];
        let _ = (text(&input["label"], 1..=45)?, text(&input["placeholder"], 0..=100)?);
    }
    Ok(())
}

pub fn choices(choices: &Value) -> Verdict {
    items(choices, 0..=25)?
        .iter()
        .try_for_each(|choice| text(&choice["name"], 1..=100).and(text(&choice["value"], 0..=100)).map(drop))
}

pub fn commands(commands: &Value, user_installs: bool) -> Verdict {
    for command in items(commands, 0..=100)? {
        require(
            user_installs || !list(&command["integration_types"]).contains(&1.into()),
            "user installs are not enabled",
        )?;
        node(command)?;
    }
    Ok(())
}

fn node(node: &Value) -> Verdict {
    let _ = (text(&node["name"], 1..=32)?, text(&node["description"], 1..=100)?);
    require(
        node["name"].as_str().unwrap().chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_')),
        "a bad name",
    )?;
    localisations(&node["description_localizations"])?;
    choices(&node["choices"])?;
    list(&node["choices"]).iter().try_for_each(|choice| localisations(&choice["name_localizations"]))?;
    let options = items(&node["options"], 0..=25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "an optional option before a required one")?;
    options.iter().try_for_each(self::node)
}

fn localisations(by_locale: &Value) -> Verdict {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
    by_locale.as_object().into_iter().flatten().try_for_each(|(locale, words)| {
        require(LOCALES.split(' ').any(|known| known == locale), "an unknown locale")?;
        text(words, 1..=100).map(drop)
    })
}

fn emoji(emoji: &Value, uploaded: &[Value]) -> Verdict {
    let is_emoji = |name: &str| {
        name.chars().any(|c| c >= '\u{2190}') && !name.contains(|c| ('\u{2680}'..='\u{2685}').contains(&c))
    };
    let is_known = uploaded.iter().any(|known| known["id"] == emoji["id"]);
    require(
        emoji.is_null() || is_known || emoji["id"].is_null() && emoji["name"].as_str().is_some_and(is_emoji),
        "an invalid emoji",
    )
}

fn text(value: &Value, allowed: RangeInclusive<usize>) -> Result<usize, String> {
    let length = value.as_str().unwrap_or_default().trim().chars().count();
    require(allowed.contains(&length), &format!("a length outside {allowed:?}"))
        .map_err(|why| format!("{why}: {value}"))?;
    Ok(length)
}

fn items(value: &Value, allowed: RangeInclusive<usize>) -> Result<&[Value], String> {
    require(allowed.contains(&list(value).len()), &format!("a list outside {allowed:?}"))?;
    Ok(list(value))
}

fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}
