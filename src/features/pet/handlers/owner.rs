//! What an owner does with their pet.

use std::time::Duration;

use super::card;
use crate::chat::{Arguments, HOUR, Refusal, Reply, Request, Time};
use crate::features::pet::commands::Command;
use crate::features::pet::control::OwnerAction;
use crate::features::pet::rules::{Care, Deed, DeedKind, Event, Pet, name};
use crate::features::pet::{queries, screen};
use crate::features::scores::Outcome;
use crate::features::{daily, scores};
use crate::host::{Context, Result, refuse};
use crate::say;

/// For so long after `/pet show private`, or until Bye, the owner's other commands are private too.
const PRIVATE_VISIT: Duration = HOUR;

pub async fn run_command(
    cx: &mut Context,
    request: &Request,
    mut pet: Pet,
    command: Command,
    arguments: &Arguments,
) -> Result<Reply> {
    let events = match command {
        Command::Release => return Ok(Reply::Private(screen::release::prompt(&pet))),
        Command::Care(care) => pet.life.care(care, &mut cx.chance),
        Command::Discipline => vec![pet.life.discipline()],
        Command::Sitter => vec![pet.life.leave_with_sitter()],
        Command::Rename => {
            pet.name = name::check(arguments.text("name").unwrap_or_default()).map_err(Refusal::from)?;
            vec![Event::Renamed]
        }
        Command::Show | Command::Adopt | Command::Journal | Command::Playdate => {
            let is_private = arguments.flag("private") == Some(true);
            pet.life.private_until = if is_private { cx.now + PRIVATE_VISIT } else { Time::default() };
            vec![Event::Greeted]
        }
    };
    let events = with_other_news(cx, request, &mut pet, events).await?;
    card::post(cx, request, pet, &events).await
}

pub async fn use_control(cx: &mut Context, request: &Request, mut pet: Pet, action: OwnerAction) -> Result<Reply> {
    if pet.owner.id != request.person.id {
        return refuse(say!("pet-not-yours"));
    }
    let life = &mut pet.life;
    let events = match action {
        OwnerAction::Tend(Care::Play(Some(toy))) if !life.toys().any(|own| own == toy) => {
            return refuse(say!("pet-lacks-thing"));
        }
        OwnerAction::Wear(Some(garment)) if !life.garments().any(|own| own == garment) => {
            return refuse(say!("pet-lacks-thing"));
        }
        OwnerAction::Tend(care) => life.care(care, &mut cx.chance),
        OwnerAction::Discipline => vec![life.discipline()],
        OwnerAction::Decide(day, decision) => life.decide(day, decision).ok_or(Refusal::new(say!("pet-scene-over")))?,
        OwnerAction::Wear(garment) => vec![life.wear(garment)],
        OwnerAction::Back => Vec::new(),
        OwnerAction::Things => return Ok(Reply::Update(screen::things::own(&pet))),
        OwnerAction::Keep => return Ok(Reply::Update(screen::release::kept(&pet))),
        OwnerAction::Bye => {
            life.private_until = Time::default();
            queries::save(&mut cx.store, &pet)?;
            return Ok(Reply::Update(screen::card::closed(&pet)));
        }
        OwnerAction::Release => {
            queries::release(&mut cx.store, pet.owner.id);
            return Ok(Reply::Update(screen::release::done(&pet)));
        }
    };
    let events = with_other_news(cx, request, &mut pet, events).await?;
    card::update(cx, request, pet, &events).await
}

async fn with_other_news(
    cx: &mut Context,
    request: &Request,
    pet: &mut Pet,
    mut events: Vec<Event>,
) -> Result<Vec<Event>> {
    if events.contains(&Event::Greeted) || events.contains(&Event::Talked) {
        events.extend(pet.life.notice(&deeds(cx, request).await?));
    }
    events.extend(pet.life.tell_of_visitors());
    Ok(events)
}

/// The owner's latest of each kind, greatest first. Games and trophies are those of this server.
async fn deeds(cx: &mut Context, request: &Request) -> Result<Vec<Deed>> {
    let (store, guild, owner) = (&mut cx.store, request.place.guild, request.person.id);
    let trophy = scores::latest_trophy(store, guild, owner).await?.map(|season| (DeedKind::Trophy, season.end()));
    let daily = daily::latest_day(store, owner).await?.map(|day| (DeedKind::Daily, Time::of_day(day)));
    let game = scores::latest_result(store, guild, owner).await?.map(|(about, outcome, at)| {
        (if outcome == Outcome::Win { DeedKind::Won(about.title) } else { DeedKind::Lost(about.title) }, at)
    });
    Ok([trophy, daily, game].into_iter().flatten().map(|(kind, at)| Deed { kind, at }).collect())
}
