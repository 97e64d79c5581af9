use super::*;

const CLEAN: &str = "# caf\u{e9}\nDISCORD_TOKEN=a.b\nDATABASE_URL=C:\\My Games\\new.db\n";

fn load(file: impl AsRef<[u8]>, environment: &[(&str, &str)]) -> Result<Settings, BadSetting> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(".env");
    std::fs::write(&path, file).unwrap();
    Source::combine(&path, environment.iter().map(|(name, value)| (name.into(), value.into())))?.settings()
}

fn with(name: &str, value: &str) -> Result<Settings, BadSetting> {
    load("", &[(name, value)])
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[track_caller]
fn assert_database(settings: Result<Settings, BadSetting>, path: &str) {
    assert_eq!(settings.unwrap().database, Location::File(path.into()));
}

#[track_caller]
fn assert_refused(settings: Result<Settings, BadSetting>, start: &str, advice: &str) {
    let message = settings.unwrap_err().to_string();
    assert!(message.starts_with(start) && message.contains(advice) && !message.contains("secret"), "{message}");
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    for bytes in [
        CLEAN.into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("{}\u{1a}", CLEAN.replace("\nD", "\n\u{feff}\u{200b}D")).into_bytes(),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        CLEAN.chars().map(|c| c as u8).collect(),
        CLEAN.to_lowercase().replace("c:\\my games", "C:\\My Games").into_bytes(),
        format!("{CLEAN};DATABASE_URL=old.db\n//DATABASE_URL=old.db").into_bytes(),
        CLEAN.replace("\nD", "\nset D").into_bytes(),
        CLEAN.replace("\nD", "\nSET\tD").into_bytes(),
        CLEAN.replace("\nD", "\n$env:D").into_bytes(),
        CLEAN.replace("\nD", "\n$Env:D").into_bytes(),
        b"  export DISCORD_TOKEN = 'a.b'  # mine\n\nDATABASE_URL=\"C:\\My Games\\new.db\"\nDISCORD_TOKEN= # none"
            .into(),
    ] {
        let settings = load(&bytes, &[]).unwrap();
        assert_eq!(settings.token.unwrap().expose(), "a.b", "{bytes:?}");
        assert_eq!(settings.database, Location::File("C:\\My Games\\new.db".into()), "{bytes:?}");
    }
}

#[test]
fn a_thousand_is_never_read_as_one() {
    for thousand in ["1.000", "1,000", "\"1 000\""] {
        assert_eq!(load(format!("PARLOR_RATE_LIMIT={thousand}").as_bytes(), &[]).unwrap().rate_limit, 1000);
    }
}

#[test]
fn a_stray_byte_in_a_comment_does_no_harm() {
    for line in ["DATABASE_URL=données.db", "DATABASE_URL='données.db'"] {
        assert_database(load([b"# caf\xe9\n", line.as_bytes(), b" # l'\xe9t\xe9\0"].concat(), &[]), "données.db");
    }
}

#[test]
fn text_that_does_not_decode_is_refused_with_how_to_save_it() {
    let appended = [b"# mine\n".to_vec(), utf16("DISCORD_TOKEN=secret\r\n", u16::to_le_bytes)].concat();
    for (bytes, start) in [
        (b"DATABASE_URL=secret-\xe8\xe3\xf0\xfb.db".to_vec(), "DATABASE_URL: line 1"),
        (b"\r\nDATABASE_URL=\"secret-donn\xe9es.db\"".to_vec(), "DATABASE_URL: line 2"),
        (b"DIR=secret\xe9\nDATABASE_URL=${DIR}/a.db".to_vec(), "DATABASE_URL: line 1"),
        (b"DATABASE_URL\xa0=secret.db".to_vec(), "line 1"),
        (utf16(CLEAN, u16::to_le_bytes), "line 2"),
        (utf16(CLEAN, u16::to_be_bytes), "line 1"),
        (appended, "line 2"),
    ] {
        assert_refused(load(bytes, &[]), start, "Save .env as UTF-8");
    }
}

#[test]
fn variables_come_from_the_environment_or_else_an_earlier_line() {
    for (written, path) in [
        ("${DIR}/a.db", "/file/a.db"),
        ("\"${DIR}/a b.db\" # or $NONE", "/file/a b.db"),
        ("\"$DIR\"/a.db", "/file/a.db"),
        ("$dir/a.db", "/file/a.db"),
        ("$BOTH/a.db", "/environment/a.db"),
        ("sqlite://$MY_DIR/${MY_DIR}.db", "mine/mine.db"),
        (r"${WINDOWS}\$MY_DIR\new.db", r"C:\My Games\mine\new.db"),
        ("${LITERAL}.db", "$DIR.db"),
    ] {
        let file = format!("dir=/file\nBOTH=/file\nLITERAL='$DIR'\nDATABASE_URL={written}");
        let environment = [("BOTH", "/environment"), ("DIR", ""), ("MY_DIR", "mine"), ("WINDOWS", r#""C:\My Games""#)];
        assert_database(load(file, &environment), path);
    }
}

#[test]
fn other_dollars_backslashes_and_apostrophes_are_literal() {
    for (written, path) in [
        (r"\\server\c$\parlor.db", r"\\server\c$\parlor.db"),
        (r#""\\server\c$\parlor.db""#, r"\\server\c$\parlor.db"),
        (r"'C:\$Data\${DIR}.db'", r"C:\$Data\${DIR}.db"),
        (r"C:\Ann's games\#1.db # mine", r"C:\Ann's games\#1.db"),
        ("$5-a$$.db", "$5-a$$.db"),
    ] {
        assert_database(load(format!("DATABASE_URL={written}"), &[]), path);
    }
}

#[test]
fn a_variable_that_cannot_be_expanded_is_refused_by_name() {
    for (written, advice) in [
        ("${DIR}/secret.db", "uses the variable DIR, which is empty or not set"),
        ("\"secret/${DIR}\"", "the variable DIR,"),
        ("'secret'$DIR", "the variable DIR,"),
        (r"C:\$Data\secret.db", "single quotes"),
        ("${EMPTY}/secret.db", "the variable EMPTY,"),
        ("${LATER}/secret.db", "the variable LATER,"),
        ("${secret.db", "${NAME}"),
        ("${a.secret.token}", "${NAME}"),
        ("${ENV:-secret}", "${NAME}"),
        ("$(pwd)/secret.db", "${NAME}"),
        (r"$env:APPDATA\secret.db", "${NAME}"),
        (r"%ENV%\secret.db", "${NAME}"),
    ] {
        let file = format!("EMPTY=\nENV=live\nDATABASE_URL={written}\nLATER=a");
        assert_refused(load(file, &[]), "DATABASE_URL: line 3 of .env", advice);
    }
}

#[test]
fn variables_cannot_grow_a_value_without_limit() {
    let file = format!("A=secret\n{}DATABASE_URL=$A", "A=$A$A\n".repeat(100));
    assert_refused(load(file, &[]), "DATABASE_URL: line 11", "over 4096 bytes");
}

#[test]
fn an_unreadable_value_matters_only_if_it_is_used() {
    let file = b"other-password=pa$word\n2FA=1\nGREETING=h\xe9\nDATABASE_URL=${NONE}/a.db";
    assert_database(load(file, &[("DATABASE_URL", "b.db"), ("PS1", "${PWD}")]), "b.db");
}

#[test]
fn a_broken_line_is_named_but_not_repeated() {
    assert_refused(load("\nsecret", &[]), "line 2 of .env", "NAME=value");
    assert_refused(load("set \"DATABASE_URL=secret.db\"", &[]), "line 1 of .env", "NAME=value");
    assert_refused(load("DISCORD_TOKEN=\"secret", &[]), "DISCORD_TOKEN, on line 1 of .env", "quotes do not match");
}

#[test]
fn a_pasted_token_is_cleaned_and_never_printed() {
    for pasted in ["a.b-c", " Bot a.b-c ", "\"bot  a.b-c\"", "“a.b-c”"] {
        let settings = with("DISCORD_TOKEN", pasted).unwrap();
        assert!(!format!("{settings:?}").contains("a.b-c"));
        assert_eq!(settings.token.unwrap().expose(), "a.b-c");
    }
}

#[test]
fn a_postgres_url_is_shown_without_its_password() {
    for (value, shown) in [
        ("postgres://me:secret@host:5433/db", "postgres://me@host:5433/db"),
        ("\"PostgreSQL://me:s@cret@host/db?sslmode=require\"", "postgres://me@host/db?sslmode=require"),
        ("postgres:///db?host=/run/postgresql&password=secret", "postgres:///db?host=/run/postgresql"),
        ("postgres://me@/db?host=/tmp", "postgres://me@localhost/db?host=/tmp"),
    ] {
        let settings = with("DATABASE_URL", value).unwrap();
        assert_eq!(settings.database.to_string(), shown);
        assert!(!format!("{settings:?}").contains("cret"));
    }
}

#[test]
fn a_database_is_a_url_or_a_path() {
    for (value, path) in [
        ("sqlite://a.db", "a.db"),
        ("sqlite:///v/a.db?mode=rwc", "/v/a.db"),
        ("sqlite:a.db", "a.db"),
        ("C:\\a b.db", "C:\\a b.db"),
    ] {
        assert_database(with("DATABASE_URL", value), path);
    }
}

#[test]
fn a_wrong_value_is_refused_with_its_name_and_cause() {
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "your-bot-token-here", "placeholder"),
        ("DISCORD_TOKEN", "secret with spaces", "no spaces"),
        ("DISCORD_TOKEN", "123456789012345678", "application's id"),
        ("DATABASE_URL", "mysql://me:secret@host/db", "not mysql"),
        ("DATABASE_URL", "jdbc:postgresql://host/db?password=secret", "not jdbc"),
        ("DATABASE_URL", "host=db password=secret", "as a URL"),
        ("DATABASE_URL", "postgres://me:secret#1@host/db", "# as %23"),
        ("DATABASE_URL", "postgres://me:12/secret@host/db", "/ as %2F"),
        ("DATABASE_URL", "postgres:secret", "not a URL"),
        ("DATABASE_URL", "postgres://me:secret@host/db?ssl_mode=require", "takes only"),
        ("DATABASE_URL", "postgres://me:secret@host/db?sslmode=on", "verify-full"),
        ("DATABASE_URL", "${DIR}/secret.db", "not expanded"),
        ("DISCORD_GUILD_ID", "my server", "not a server's id"),
        ("DISCORD_API_URL", "localhost:80", "not an origin"),
        ("PARLOR_EMOJI", "maybe", "neither on nor off"),
        ("PARLOR_RATE_LIMIT", "-1", "whole number"),
        ("PARLOR_METRICS_ADDR", "9090", "address and port"),
        ("RUST_LOG", "parlor=loud", "log filter"),
        ("RUST_LOG", "verbose", "log filter"),
    ] {
        assert_refused(with(name, value), name, cause);
    }
}
