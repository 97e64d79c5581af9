//! A year with each kind of owner. `--nocapture` prints the figures, and `PARLOR_TRANSCRIPTS` names a folder for the cards.

use std::collections::{BTreeSet, HashMap};
use std::{env, fs};

use super::{Home, ROUND};
use crate::chat::{Character, DAY, MINUTE};
use crate::features::pet::content::scenes::Decision;
use crate::features::pet::rules::{Care, Event, Haul, Want};
use crate::features::pet::screen::{news, voice};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    /// Every day: each kind of care, and whatever else the card asks.
    Devoted,
    /// Four days in seven: a meal, a walk and one thing more.
    Casual,
    /// One day in ten: a meal and a talk.
    Neglectful,
    /// Every day: every button five times, without reading.
    Masher,
    /// Every day: Talk.
    Talker,
}

struct Year {
    home: Home,
    day: u32,
    plots: Vec<(u32, &'static str)>,
    /// The days of a plot, find or milestone that it had not met.
    novelties: BTreeSet<u32>,
    /// The pet's own lines, and the days on which each was heard.
    lines: HashMap<String, Vec<u32>>,
    transcript: Option<String>,
}

impl Year {
    fn of(owner: Owner, seed: u64) -> Year {
        let folder = env::var("PARLOR_TRANSCRIPTS").ok().filter(|_| seed == 0);
        let (plots, novelties, lines) = Default::default();
        let transcript = folder.as_ref().map(|_| String::new());
        let mut year = Year { home: Home::new(seed), day: 0, plots, novelties, lines, transcript };
        // Each seed begins at another time of year.
        year.home.life.leave_with_sitter();
        year.home.wait(DAY * 37 * seed as u32);
        year.home.life.with_sitter = false;
        let start = year.home.now;
        for day in 1..=365 {
            year.day = day;
            year.home.now = start + DAY * (day - 1) + MINUTE * year.home.chance.below(4 * 60);
            year.home.life.catch_up(year.home.now);
            year.visit(owner);
        }
        if let Some((folder, transcript)) = folder.zip(year.transcript.as_ref()) {
            fs::write(format!("{folder}/{owner:?}.txt"), transcript).unwrap();
        }
        year
    }

    fn visit(&mut self, owner: Owner) {
        let extra = *self.home.chance.pick(&[Care::Talk, Care::Play(None)]).unwrap();
        let cares = match owner {
            Owner::Devoted => ROUND.to_vec(),
            Owner::Casual if self.home.chance.below(7) < 4 => vec![Care::Feed, Care::Walk, extra],
            Owner::Neglectful if self.day % 10 == 1 => vec![Care::Feed, Care::Talk],
            Owner::Masher => ROUND.repeat(5),
            Owner::Talker => vec![Care::Talk],
            Owner::Casual | Owner::Neglectful => return,
        };
        self.see(&[Event::Greeted]);
        for care in cares {
            self.tend(care, owner);
        }
        while owner == Owner::Devoted && self.home.life.want() != Want::Company {
            self.tend(if self.home.life.want() == Want::Food { Care::Feed } else { Care::Walk }, owner);
        }
        let goodbye = voice::remark(&self.home.pet(), "goodbye", self.home.life.days_of_care());
        goodbye.into_iter().for_each(|line| self.hear(line.english()));
    }

    fn tend(&mut self, care: Care, owner: Owner) {
        let met = self.home.life.scenes_met();
        let events = self.home.care(care);
        self.see(&events);
        if let Some(outing) = self.home.life.outing() {
            self.plots.push((self.day, &outing.plot.id));
            self.novelties.extend(Some(self.day).filter(|_| self.home.life.scenes_met() > met));
            let decision =
                if owner == Owner::Masher { Decision::A } else { *self.home.chance.pick(&Decision::BOTH).unwrap() };
            let events = self.home.life.decide(outing.day, decision).unwrap();
            self.see(&events);
        }
        let disciplines = match owner {
            Owner::Devoted => self.home.life.in_disgrace,
            Owner::Casual => self.home.life.in_disgrace && self.home.chance.percent(60),
            Owner::Masher => care == Care::Play(None),
            Owner::Neglectful | Owner::Talker => false,
        };
        if disciplines {
            let event = self.home.life.discipline();
            self.see(&[event]);
        }
    }

    fn see(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::Reached(_) | Event::Found(_, Haul::New) | Event::WonInScene(_, Haul::New) => {
                    self.novelties.insert(self.day);
                }
                Event::Greeted | Event::Talked | Event::Ate { was_full: false } | Event::Played { .. } => {
                    self.hear(news::lines(&self.home.pet(), event)[0].english());
                }
                _ => {}
            }
        }
        if let Some(transcript) = &mut self.transcript {
            *transcript += &format!("Day {}\n{}\n\n", self.day, self.home.card(events));
        }
    }

    /// A line that is only the narrator's, such as "You play.", is no line of the pet's.
    fn hear(&mut self, line: String) {
        if line.contains('“') || !line.starts_with(['🍽', '🧸']) {
            self.lines.entry(line).or_default().push(self.day);
        }
    }

    /// In days.
    fn least_gap_between_plots(&self) -> Option<u32> {
        let mut met = HashMap::new();
        self.plots.iter().filter_map(|&(day, plot)| Some(day - met.insert(plot, day)?)).min()
    }

    /// The share of lines that had been heard within so many days.
    fn repeats_within(&self, days: u32) -> f64 {
        let soon = self.lines.values().flat_map(|heard| heard.windows(2)).filter(|pair| pair[1] - pair[0] <= days);
        soon.count() as f64 / self.lines.values().map(Vec::len).sum::<usize>() as f64
    }
}

#[test]
fn real_care_ranks_first_and_a_daily_owner_meets_new_things_all_year() {
    let mut points = Vec::new();
    for owner in [Owner::Devoted, Owner::Casual, Owner::Masher, Owner::Neglectful, Owner::Talker] {
        let years = Vec::from_iter((0..10).map(|seed| Year::of(owner, seed)));
        let range = |measure: &dyn Fn(&Year) -> f64| {
            years.iter().map(measure).fold((f64::MAX, 0.0), |(low, high), it| (it.min(low), it.max(high)))
        };
        let earned = range(&|year| year.home.life.care_points as f64);
        let mean = years.iter().map(|year| year.home.life.care_points as f64).sum::<f64>() / years.len() as f64;
        let gap = years.iter().filter_map(Year::least_gap_between_plots).min();
        let late = range(&|year| year.novelties.range(335..).count() as f64);
        let in_a_week = range(&|year| 100.0 * year.repeats_within(7));
        println!(
            "{owner:?}: points {mean} {earned:?}, plots {:?}, least gap {gap:?}, finds {:?}, days with something new {:?}, \
             in the twelfth month {late:?}, the last {:?}, bytes {:?}, \
             % of lines heard within 7 days {in_a_week:.1?}, within 21 {:.1?}",
            range(&|year| year.home.life.scenes_met() as f64),
            range(&|year| year.home.life.finds.len() as f64),
            range(&|year| year.novelties.len() as f64),
            range(&|year| year.novelties.last().copied().unwrap_or(0).into()),
            range(&|year| serde_json::to_string(&year.home.life).unwrap().len() as f64),
            range(&|year| 100.0 * year.repeats_within(21)),
        );
        assert!(gap.is_none_or(|days| days > 60));
        if owner == Owner::Devoted {
            assert!(years.iter().all(|year| year.plots.len() == 365) && late.0 >= 8.0 && in_a_week.1 < 3.0);
        }
        points.push(mean);
    }
    assert!(points[..4].is_sorted_by(|a, b| a > b) && points[4] < points[2] && 2.0 * points[1] < points[0]);
}

#[test]
fn a_month_of_one_kind_of_upbringing_makes_that_character() {
    for (wanted, extra) in Character::ALL.into_iter().zip([1, 2, 3, 0, 4]) {
        let matching = (0..20).filter(|&seed| {
            let mut home = Home::new(seed);
            for _ in 0..30 {
                assert_eq!(home.life.portrait().character, None);
                ROUND.iter().chain(ROUND.get(extra)).for_each(|&care| drop(home.care(care)));
                let outing = home.life.outing().unwrap();
                let suits = |&decision: &Decision| outing.plot.outcome(decision).grows == wanted;
                home.life.decide(outing.day, Decision::BOTH.into_iter().find(suits).unwrap_or(Decision::A));
                if wanted != Character::Wild {
                    home.discipline_if_due();
                }
                home.wait(DAY);
            }
            home.life.portrait().character == Some(wanted)
        });
        assert!(matching.count() >= 19, "{wanted:?}");
    }
}

#[test]
fn owners_who_give_the_same_fair_care_and_choose_differently_get_different_pets() {
    let characters = (0..400).filter_map(|seed| {
        let mut home = Home::new(seed);
        for _ in 0..30 {
            home.quick_visit();
            home.life.decide(home.now.day(), *home.chance.pick(&Decision::BOTH).unwrap());
            home.wait(DAY);
        }
        home.life.upbringing.settled()
    });
    let characters = Vec::from_iter(characters);
    let counts = Character::ALL.map(|wanted| characters.iter().filter(|&&it| it == wanted).count());
    let [tame @ .., wild] = counts;
    assert!(tame.iter().all(|count| (50..=160).contains(count)) && wild < 50, "{counts:?}");
}

#[test]
fn what_is_forming_holds_for_the_day_and_a_scene_waits_through_the_next() {
    let mut home = Home::with_mischief(0);
    home.care(Care::Walk);
    home.wait(DAY);
    for care in [Care::Feed, Care::Feed, Care::Play(None)] {
        home.care(care);
        assert_eq!(home.life.upbringing.forming(), Some(Character::Bold));
    }
    assert!(home.life.outing().is_some());
    home.wait(DAY);
    home.care(Care::Talk);
    assert!(home.life.outing().is_none() && home.life.upbringing.forming() == Some(Character::Cosy));
}

#[test]
fn a_sequel_comes_days_after_the_choice_that_causes_it() {
    let (mut home, mut chosen, mut sequels) = (Home::new(3), HashMap::new(), 0);
    for day in 0..120_i64 {
        home.quick_visit();
        let plot = home.life.outing().unwrap().plot;
        if let Some(cause) = &plot.follows {
            let (then, decision) = chosen[&cause.plot];
            assert!(decision == cause.choice && day - then >= cause.days, "{plot:?}");
            sequels += 1;
        }
        let decision = Decision::BOTH[day as usize % 2];
        assert!(home.life.decide(home.now.day() - 1, decision).is_none());
        assert!(home.life.decide(home.now.day(), decision).is_some() && home.life.outing().is_none());
        chosen.insert(&plot.id, (day, decision));
        home.wait(DAY);
    }
    assert!(sequels >= 8, "{sequels}");
}
