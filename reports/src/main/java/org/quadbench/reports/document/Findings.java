package org.quadbench.reports.document;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import org.quadbench.report.Curve;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Caveats;
import org.quadbench.reports.table.Contest;
import org.quadbench.reports.table.Contest.Entrant;

/** What a report opens with: its results in a few sentences, none stronger than its tables. */
final class Findings {
  private static final int MOST_METRICS = 3;
  private static final int MOST_NAMED = 6;

  private Findings() {}

  /** A paragraph for each finding. */
  static List<Text> of(Report report) {
    List<Contest> contests = Contest.of(report, false);
    List<Text> findings = new ArrayList<>();
    if (report.partial()) {
      findings.add(
          Caveats.partial(report).bold().plus(" Run the suite into the same folder to finish it."));
    }
    List<Contest> ranked =
        contests.stream()
            .filter(
                contest ->
                    contest.ranking().places().size() > 1
                        && contest.ranking().places().get(0).rank().isPresent())
            .toList();
    Multimaps.asMap(Multimaps.index(ranked, Contest::metric)).values().stream()
        .limit(MOST_METRICS)
        .forEach(same -> findings.add(same.size() == 1 ? lead(same.get(0)) : leads(same)));
    contests.stream()
        .map(Findings::rates)
        .filter(text -> !text.isEmpty())
        .findFirst()
        .ifPresent(findings::add);
    findings.add(theory(contests));
    findings.add(trials(report));
    return findings.stream().filter(text -> !text.isEmpty()).toList();
  }

  /** "mean wce²", or "mean magnitude of error". */
  private static Text score(Contest contest) {
    return Text.of(
            contest.entrants().values().iterator().next().curve().signed()
                ? "mean magnitude of "
                : "mean ")
        .plus(contest.metric());
  }

  private static Text lead(Contest contest) {
    int n = contest.ranking().n();
    List<Ranking.Place> places = contest.ranking().places();
    Ranking.Place first = places.get(0);
    Text sentence =
        Text.formula("At $N$ = " + n + ", ")
            .plus(contest.at(first).name())
            .plus(" has the lowest ")
            .plus(score(contest))
            .plus(
                places.stream().allMatch(place -> place.rank().isPresent())
                    ? ", "
                    : " of the methods that have one, ")
            .plus(Numerals.tabular(first.score().mean()))
            .plus(".");
    if (first.next().isEmpty()) {
      return sentence;
    }
    Curve.Comparison next = first.next().get();
    return sentence
        .plus(" That is ")
        .plus(Numerals.ratio(next.ratio(), next.low(), next.high()))
        .plus(" times that of the next, ")
        .plus(contest.at(places.get(1)).name())
        .plus(
            first.ahead()
                ? ", and the lead is established."
                : ", and the lead is not established.");
  }

  private static Text leads(List<Contest> contests) {
    Multiset<Text> winners = LinkedHashMultiset.create();
    contests.forEach(
        contest -> contest.best(contest.ranking().n()).ifPresent(best -> winners.add(best.name())));
    List<Text> sizes =
        contests.stream()
            .map(contest -> contest.ranking().n())
            .distinct()
            .sorted()
            .map(n -> Text.of(n.toString()))
            .toList();
    Text opening =
        Text.of("Methods are compared by their ")
            .plus(score(contests.get(0)))
            .plus(Text.formula(" in " + contests.size() + " settings, at $N$ = "))
            .plus(few(sizes))
            .plus(". ");
    if (winners.isEmpty()) {
      return opening.plus("In none is one method established as the best.");
    }
    List<Text> counts =
        Multisets.copyHighestCountFirst(winners).elementSet().stream()
            .map(
                name ->
                    name.plus(
                        winners.count(name) == contests.size()
                            ? " in all of them"
                            : " in " + winners.count(name)))
            .toList();
    int open = contests.size() - winners.size();
    return opening
        .plus("The established best is ")
        .plus(few(counts))
        .plus(
            open == 0
                ? "."
                : ". In the other "
                    + (open == 1 ? "one" : open)
                    + ", no lead over all other methods is established.");
  }

  private static Text rates(Contest contest) {
    List<Entrant> fitted =
        contest.entrants().values().stream()
            .filter(entrant -> entrant.curve().rate().filter(Numerals::standsAlone).isPresent())
            .toList();
    List<Text> windows =
        fitted.stream()
            .map(entrant -> Numerals.window(entrant.curve().rate().orElseThrow()))
            .distinct()
            .toList();
    List<Text> laws = new ArrayList<>();
    for (Entrant entrant : fitted) {
      Curve.Rate rate = entrant.curve().rate().orElseThrow();
      laws.add(
          Numerals.law(rate)
              .plus(
                  windows.size() == 1
                      ? Text.EMPTY
                      : Text.formula(" on $N$ = ").plus(Numerals.window(rate)))
              .plus(" for ")
              .plus(entrant.name()));
    }
    return laws.isEmpty()
        ? Text.EMPTY
        : Text.of("In the setting “")
            .plus(contest.title())
            .plus("”, the mean goes as ")
            .plus(few(laws))
            .plus(
                windows.size() == 1
                    ? Text.formula(", fitted on $N$ = ").plus(windows.get(0))
                    : Text.EMPTY)
            .plus(".");
  }

  private static Text theory(List<Contest> contests) {
    ListMultimap<Curve.Verdict, Entrant> checked =
        Multimaps.index(
            contests.stream()
                .flatMap(contest -> contest.entrants().values().stream())
                .filter(entrant -> entrant.curve().verdict() != Curve.Verdict.NO_THEORY)
                .toList(),
            entrant -> entrant.curve().verdict());
    if (checked.isEmpty()) {
      return Text.EMPTY;
    }
    List<Text> parts = new ArrayList<>();
    for (Curve.Verdict verdict :
        List.of(Curve.Verdict.DISAGREES, Curve.Verdict.AGREES, Curve.Verdict.INCONCLUSIVE)) {
      List<Entrant> same = checked.get(verdict);
      if (!same.isEmpty()) {
        String verb =
            verdict == Curve.Verdict.INCONCLUSIVE
                ? "are inconclusive for "
                : verdict == Curve.Verdict.AGREES ? "agree with it for " : "disagree with it for ";
        parts.add(
            Text.of(verb + same.size() + " (")
                .plus(few(same.stream().map(Entrant::name).distinct().toList()))
                .plus(")"));
      }
    }
    return Text.of(
            "Theory gives the exact mean of " + checked.size() + " series. The measurements ")
        .plus(Text.list(parts))
        .plus(".");
  }

  private static Text trials(Report report) {
    List<Curve.Point> points =
        report.curves().stream().flatMap(curve -> curve.points().stream()).toList();
    long all = points.stream().mapToLong(Curve.Point::repetitions).sum();
    long doubtful = all - points.stream().mapToLong(Curve.Point::established).sum();
    long empty =
        points.stream()
            .filter(
                point -> point.established() < point.repetitions() && Double.isNaN(point.mean()))
            .count();
    return Text.of(
        "The results rest on "
            + Numerals.count(all)
            + " trials in "
            + report.curves().size()
            + " series. "
            + (doubtful == 0
                ? "None is unresolved, failed or at rounding level."
                : "Unresolved, failed or at rounding level: "
                    + Numerals.count(doubtful)
                    + ". Means left empty for that reason: "
                    + Numerals.count(empty)
                    + "."));
  }

  private static Text few(List<Text> parts) {
    return parts.size() <= MOST_NAMED
        ? Text.list(parts)
        : Text.join(", ", parts.subList(0, MOST_NAMED - 1))
            .plus(" and " + (parts.size() - MOST_NAMED + 1) + " more in the tables");
  }
}
