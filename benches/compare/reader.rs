//! The differential check: the release and this build read the same generated inputs. Whatever the
//! release read rightly must read the same, and nothing may be misread in silence.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use crate::Result;
use crate::model::Random;
use crate::race::Entrant;
use crate::workshop::{Workshop, eight};
use crate::writer::{self, DAMAGES, Input};

const INPUTS: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reading {
    Right,
    RightWithAWord,
    Refused,
    WrongWithAWord,
    WrongInSilence,
}

struct Outcome {
    reading: Reading,
    answers: String,
    message: String,
}

fn read(shop: &Workshop, entrant: &Entrant, input: &Input) -> Result<Outcome> {
    fs::write(shop.path("input.txt"), &input.text)?;
    let mut command = entrant.clone().fed(&shop.path("input.txt")).command()?;
    let output = command.args(&input.flags).output()?;
    let answers = String::from_utf8(output.stdout)?;
    let message = String::from_utf8(output.stderr)?;
    let reading = match (
        output.status.code(),
        answers == input.meant,
        message.is_empty(),
    ) {
        (Some(0), true, true) => Reading::Right,
        (Some(0), true, false) => Reading::RightWithAWord,
        (Some(0), false, true) => Reading::WrongInSilence,
        (Some(0), false, false) => Reading::WrongWithAWord,
        (Some(1), ..) => Reading::Refused,
        _ => return Err(format!("{} on {:?}: {message}", output.status, input.text).into()),
    };
    Ok(Outcome {
        reading,
        answers,
        message,
    })
}

pub fn beside_the_release(shop: &Workshop) -> Result {
    let mut random = Random::new(1043);
    let mut tally: BTreeMap<(&str, Reading, Reading), usize> = BTreeMap::new();
    let mut differences = String::new();
    let mut faults = 0;
    for round in 0..INPUTS {
        let damage = (round % 2 == 1).then(|| random.pick(&DAMAGES));
        let input = writer::write(&mut random, if round % 5 == 0 { 40 } else { 3 }, damage);
        let then = read(shop, &shop.released(), &input)?;
        let now = read(shop, &eight(), &input)?;
        let kind = if damage.is_some() { "damaged" } else { "clean" };
        *tally.entry((kind, then.reading, now.reading)).or_default() += 1;

        // On damaged text the release may have been right by a lucky guess, which is now refused.
        let is_lost =
            damage.is_none() && then.reading < Reading::Refused && now.reading >= Reading::Refused;
        let is_fault = is_lost || now.reading == Reading::WrongInSilence;
        faults += usize::from(is_fault);
        if is_fault || then.reading != now.reading || then.answers != now.answers {
            writeln!(
                differences,
                "{kind}, {:?} to {:?}\t{}\t{:?}\t{:?}\t{:?}\t{:?}\t{:?}",
                then.reading,
                now.reading,
                input.flags.join(" "),
                input.text,
                then.answers,
                then.message,
                now.answers,
                now.message
            )?;
        }
    }
    println!("\n{INPUTS} generated inputs, read by the release and by this build");
    for ((kind, then, now), count) in tally {
        println!("  {count:>6} {kind}: {then:?}, and now {now:?}");
    }
    let list = shop.write("differences.tsv", &differences)?;
    println!("  Every difference is in {}", list.display());
    match faults {
        0 => Ok(()),
        _ => Err(format!("{faults} inputs are no longer read, or are misread in silence").into()),
    }
}
