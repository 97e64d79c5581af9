//! Discord's documented limits, written apart from the bot's own idea of them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::list;

type Verdict = Result<(), String>;

pub fn message(body: &Value, emojis: &[Value]) -> Verdict {
    let mut total = 0;
    for embed in list(&body["embeds"]) {
        total += text(&embed["title"], 0..=256)? + text(&embed["description"], 0..=4096)?;
        for field in items(&embed["fields"], 0..=25)? {
            total += text(&field["name"], 1..=256)? + text(&field["value"], 1..=1024)?;
        }
    }
    require(total <= 6000, "embeds over 6000 characters")?;
    require(total + text(&body["content"], 0..=2000)? > 0, "an empty message")?;
    require(
        list(&body["allowed_mentions"]["parse"]).is_empty() && body["allowed_mentions"].is_object(),
        "mentions are left on",
    )?;
    let mut ids = HashSet::new();
    for row in items(&body["components"], 0..=5)? {
        for control in items(&row["components"], 1..=5)? {
            text(&control["custom_id"], 1..=100)?;
            require(ids.insert(&control["custom_id"]), "a repeated custom_id")?;
            if control["type"] == 2 {
                text(&control["label"], usize::from(control["emoji"].is_null())..=80)?;
                emoji(&control["emoji"], emojis)?;
                continue;
            }
            require(list(&row["components"]).len() == 1, "a select that shares its row")?;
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
        }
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
    choices(&node["choices"])?;
    let options = items(&node["options"], 0..=25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "an optional option before a required one")?;
    options.iter().try_for_each(self::node)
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
