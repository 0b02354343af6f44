// A club's figures, counted the slow and obvious way from a list of what happened. It shares no code with the server.

const SIX_HOURS = 6 * 3_600_000;

const count = (list, test) => list.filter(test).length;
const unique = (list) => [...new Set(list)];
const only = (kind, events) => events.filter((event) => event.kind === kind);
const rowOf = (match, name) => match.results.find(({ who }) => who === name);
const rivalsOf = (match, own) =>
  match.results.filter((other) => other !== own && (own.team === null || other.team !== own.team));
const beatenBy = (match, own) => count(rivalsOf(match, own), ({ place }) => place > own.place);
const namesIn = (events) =>
  unique(events.flatMap(({ results = [], winners = [] }) => [...results.map(({ who }) => who), ...winners]));
const byGame = (matches, figure) =>
  Object.fromEntries(
    unique(matches.map(({ preset }) => preset)).map((game) => [
      game,
      figure(matches.filter(({ preset }) => preset === game)),
    ]),
  );

/** Joined players have always been one, with their better result in a match that both played. */
function asOnePerson(happened) {
  const lead = (name) => only("joined", happened).find(({ from }) => from === name)?.to ?? name;
  return happened.map((event) => {
    if (event.kind === "cup") return { ...event, winners: unique(event.winners.map(lead)) };
    if (event.kind !== "match") return event;
    const all = event.results
      .map((row) => ({ ...row, who: lead(row.who) }))
      .sort((a, b) => a.place - b.place);
    return { ...event, results: all.filter((row) => row === all.find(({ who }) => who === row.who)) };
  });
}

function playedIn(matches, name) {
  const rows = matches.flatMap((match) => rowOf(match, name) ?? []);
  return { played: rows.length, won: count(rows, ({ won }) => won) };
}

const cupsIn = (events, name) => count(only("cup", events), ({ winners }) => winners.includes(name));

const pointsIn = (events, name) =>
  only("match", events).reduce(
    (sum, match) => sum + (rowOf(match, name) ? beatenBy(match, rowOf(match, name)) : 0),
    0,
  );

function tableOf(events, leftOut = []) {
  const rows = namesIn(events)
    .filter((name) => !leftOut.includes(name))
    .map((name) => ({
      name,
      ...playedIn(only("match", events), name),
      points: pointsIn(events, name),
      cups: cupsIn(events, name),
    }));
  const isAbove = (a, b) => (a.points - b.points || a.cups - b.cups || a.won - b.won) > 0;
  return rows.map((row) => ({ ...row, place: 1 + count(rows, (other) => isAbove(other, row)) }));
}

/** Wins in a row at the end of these matches. Only a match against other people counts. */
function runOf(matches, name) {
  const contests = matches.filter(
    (match) => rowOf(match, name) && rivalsOf(match, rowOf(match, name)).length > 0,
  );
  const isWin = (match) => rowOf(match, name).won && beatenBy(match, rowOf(match, name)) > 0;
  return contests.length - 1 - contests.findLastIndex((match) => !isWin(match));
}

/** Every figure that could be a record, in the order of play. */
function attemptsIn(matches) {
  return matches.flatMap((match, index) =>
    match.results.flatMap(({ who, score, length, cutOffs, assisted }) => {
      const run = runOf(matches.slice(0, index + 1), who);
      const figures = {
        ...(!assisted && { score: match.houseRules ? 0 : score, length, cutOffs }),
        run: run > 1 ? run : 0,
      };
      return Object.entries(figures)
        .filter(([, value]) => value > 0)
        .map(([kind, value]) => ({
          kind,
          preset: match.preset,
          value,
          holder: who,
          at: match.at,
          matchId: match.id,
        }));
    }),
  );
}

/** The best of each kind up to a time, with what stood before `since(best)`. */
function recordsAt(attempts, until, since) {
  const title = ({ kind, preset }) => (kind === "score" ? preset : kind);
  return unique(attempts.map(title)).flatMap((each) => {
    const all = attempts.filter((attempt) => title(attempt) === each && attempt.at <= until);
    const best = all.find(({ value }) => all.every((other) => other.value <= value));
    if (!best || best.at < since(best)) return [];
    const before = all.filter(({ at }) => at < since(best)).map(({ value }) => value);
    return { ...best, previous: before.length > 0 ? Math.max(...before) : null };
  });
}

/** Splits a list wherever `starts` says that an item begins a new part. */
function split(list, starts) {
  const parts = [[]];
  for (const [index, item] of list.entries()) {
    if (index > 0 && starts(item, list[index - 1])) parts.push([]);
    parts.at(-1).push(item);
  }
  return parts;
}

/** People are their names. `stored` has the ids of the matches and cups that have not been cleared away. */
export function recount(happened, stored) {
  const events = asOnePerson(happened);
  const erased = only("erased", events).map(({ who }) => who);
  const isShown = (name) => !erased.includes(name);
  const shown = (rows) => rows.filter(({ name }) => isShown(name));
  const matches = only("match", events);
  const names = namesIn(events).filter(isShown);
  const attempts = attemptsIn(matches)
    .filter(({ holder }) => isShown(holder))
    .map((attempt) => ({ ...attempt, hasReplay: stored.has(attempt.matchId) }));

  const play = events.filter(({ kind }) => kind === "match" || kind === "cup");
  const evenings = split(play, (event, last) => event.at - last.at > SIX_HOURS);
  const seasons = split([...events, {}], (_, last) => last.kind === "season");
  const about = (season, index) => ({
    number: index + 1,
    startedAt: only("match", season)[0]?.at ?? null,
    matches: only("match", season).length,
  });
  const season = seasons.at(-1);
  const raced = evenings.filter((evening) => evening.some((event) => season.includes(event)));
  const meetings = (a, b) =>
    matches.filter((match) => rowOf(match, a) && rivalsOf(match, rowOf(match, a)).includes(rowOf(match, b)));
  const ahead = (a, b) => count(meetings(a, b), (match) => rowOf(match, a).place < rowOf(match, b).place);

  return {
    counts: { matches: matches.length, cups: only("cup", events).length, evenings: evenings.length },
    people: names.map((name) => {
      const own = matches.filter((match) => rowOf(match, name));
      return {
        name,
        ...playedIn(own, name),
        cups: cupsIn(events, name),
        games: byGame(own, (some) => playedIn(some, name)),
        run: runOf(own, name),
        bestRun: Math.max(...own.map((_, index) => runOf(own.slice(0, index + 1), name))),
        lastPlayedAt: own.at(-1).at,
      };
    }),
    headToHead: names.flatMap((a) =>
      names
        .filter((b) => a < b && meetings(a, b).length > 0)
        .map((b) => ({
          [a]: ahead(a, b),
          [b]: ahead(b, a),
          level: meetings(a, b).length - ahead(a, b) - ahead(b, a),
        })),
    ),
    records: recordsAt(attempts, Infinity, ({ at }) => at),
    season: { ...about(season, seasons.length - 1), table: tableOf(season, erased) },
    pastSeasons: seasons
      .slice(0, -1)
      .map((past, index) => {
        const goneByThen = only("erased", events.slice(0, events.indexOf(past.at(-1)))).map(({ who }) => who);
        const table = shown(tableOf(past, goneByThen));
        const winners = table.filter(({ place }) => place === 1).map(({ name }) => name);
        return { ...about(past, index), endedAt: past.at(-1).at, table, winners };
      })
      .reverse(),
    race: {
      evenings: raced.map((evening) => ({ number: evenings.indexOf(evening) + 1, at: evening[0].at })),
      lines: tableOf(season, erased).map(({ name }) => ({
        name,
        points: raced.map((evening) =>
          pointsIn(
            season.filter(({ at }) => at <= evening.at(-1).at),
            name,
          ),
        ),
      })),
    },
    evenings: evenings
      .map((evening, index) => ({
        number: index + 1,
        startedAt: evening[0].at,
        endedAt: evening.at(-1).at,
        matches: only("match", evening).length,
        games: byGame(only("match", evening), ({ length }) => length),
        table: shown(tableOf(evening)),
        cups: only("cup", evening).map(({ id, at, winners }) => ({
          id,
          at,
          hasPage: stored.has(id),
          winners: winners.filter(isShown),
        })),
        records: recordsAt(attempts, evening.at(-1).at, () => evening[0].at),
      }))
      .reverse(),
    /** Newest first. */
    matches: matches
      .map(({ id, at, preset, houseRules, results }) => ({
        id,
        at,
        preset,
        houseRules,
        hasReplay: stored.has(id),
        results: shown(
          results.map(({ who: name, place, score, won, team }) => ({ name, place, score, won, team })),
        ),
      }))
      .reverse(),
  };
}
