package org.quadbench.reports.document;

import static org.quadbench.reports.drawing.Numerals.count;
import static org.quadbench.reports.drawing.Text.formula;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.quadbench.report.Curve;
import org.quadbench.report.Curve.Verdict;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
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
      Text caveat = Text.of(report.caveat()).bold();
      findings.add(caveat.plus(" Run the suite into the same folder to finish it."));
    }
    List<Contest> ranked = contests.stream().filter(Contest::ranked).toList();
    Multimaps.asMap(Multimaps.index(ranked, Contest::metric)).values().stream()
        .limit(MOST_METRICS)
        .forEach(same -> findings.add(same.size() == 1 ? lead(same.get(0)) : leads(same)));
    contests.stream().flatMap(contest -> rates(contest).stream()).limit(1).forEach(findings::add);
    findings.add(theory(contests));
    findings.add(trials(report));
    findings.removeIf(Text::isEmpty);
    return findings;
  }

  /** "mean wce²", or "mean magnitude of error". */
  private static Text score(Contest contest) {
    boolean signed = contest.entrants().get(0).curve().signed();
    return formula(signed ? "mean magnitude of @" : "mean @", contest.metric());
  }

  private static Text lead(Contest contest) {
    List<Ranking.Place> places = contest.ranking().places();
    Ranking.Place first = places.get(0);
    boolean all = places.stream().allMatch(place -> place.rank().isPresent());
    Text which = score(contest).plus(all ? "" : " of the methods that have one");
    Text mean = Numerals.tabular(first.score().mean(), 3);
    int n = contest.ranking().n();
    Text lowest =
        formula("At $N$ = @, @ has the lowest @, @.", n, contest.at(first).name(), which, mean);
    if (first.next().isEmpty()) {
      return lowest;
    }
    return formula(
        "@ That is @ times that of the next, @, and the lead is @.",
        lowest,
        Numerals.ratio(first.next().get()),
        contest.at(places.get(1)).name(),
        first.ahead() ? "established" : "not established");
  }

  private static Text leads(List<Contest> contests) {
    Multiset<Text> winners = LinkedHashMultiset.create();
    Set<Integer> sizes = new TreeSet<>();
    for (Contest contest : contests) {
      contest.best(contest.ranking().n()).ifPresent(best -> winners.add(best.name()));
      sizes.add(contest.ranking().n());
    }
    String compared = "Methods are compared by their @ in @ settings, at $N$ = @. ";
    Text opening =
        formula(compared, score(contests.get(0)), contests.size(), few(List.copyOf(sizes)));
    if (winners.isEmpty()) {
      return opening.plus("In none is one method established as the best.");
    }
    List<Text> counts = new ArrayList<>();
    for (Text name : Multisets.copyHighestCountFirst(winners).elementSet()) {
      int wins = winners.count(name);
      counts.add(formula("@ in @", name, wins == contests.size() ? "all of them" : wins));
    }
    int open = contests.size() - winners.size();
    String other = " In the other @, no lead over all other methods is established.";
    Text rest = formula(other, open == 1 ? "one" : open);
    return formula("@The established best is @.@", opening, few(counts), open == 0 ? "" : rest);
  }

  private static Optional<Text> rates(Contest contest) {
    List<Entrant> fitted = new ArrayList<>(contest.entrants());
    fitted.removeIf(entrant -> entrant.curve().rate().filter(Numerals::standsAlone).isEmpty());
    Function<Entrant, Text> window =
        entrant -> formula(" on $N$ = @", Numerals.window(entrant.curve().rate().orElseThrow()));
    boolean shared = fitted.stream().map(window).distinct().count() == 1;
    List<Text> laws = new ArrayList<>();
    for (Entrant entrant : fitted) {
      Text law = Numerals.law(entrant.curve().rate().orElseThrow());
      laws.add(formula("@@ for @", law, shared ? "" : window.apply(entrant), entrant.name()));
    }
    Text common = shared ? formula(", fitted@", window.apply(fitted.get(0))) : Text.EMPTY;
    Text sentence =
        formula("In the setting “@”, the mean goes as @@.", contest.title(), few(laws), common);
    return laws.isEmpty() ? Optional.empty() : Optional.of(sentence);
  }

  private static Text theory(List<Contest> contests) {
    ListMultimap<Verdict, Text> checked = LinkedListMultimap.create();
    for (Contest contest : contests) {
      contest.entrants().forEach(entrant -> checked.put(entrant.curve().verdict(), entrant.name()));
    }
    checked.removeAll(Verdict.NO_THEORY);
    List<Text> parts = new ArrayList<>();
    parts.addAll(told("disagree with it", checked.get(Verdict.DISAGREES)));
    parts.addAll(told("agree with it", checked.get(Verdict.AGREES)));
    parts.addAll(told("are inconclusive", checked.get(Verdict.INCONCLUSIVE)));
    String sentence = "Theory gives the exact mean of @ series. The measurements @.";
    return parts.isEmpty() ? Text.EMPTY : formula(sentence, checked.size(), Text.list(parts));
  }

  private static List<Text> told(String verb, List<Text> names) {
    Text some = few(names.stream().distinct().toList());
    return names.isEmpty() ? List.of() : List.of(formula("@ for @ (@)", verb, names.size(), some));
  }

  private static Text trials(Report report) {
    long all = report.points().mapToLong(Curve.Point::repetitions).sum();
    long doubtful = all - report.points().mapToLong(Curve.Point::established).sum();
    long empty =
        report.points().filter(point -> point.doubtful() && Double.isNaN(point.mean())).count();
    String doubts =
        doubtful == 0
            ? "None is unresolved, failed or at rounding level."
            : "Unresolved, failed or at rounding level: @. Means left empty for that reason: @.";
    return formula("The results rest on @ trials in @ series. ", count(all), report.curves().size())
        .plus(formula(doubts, count(doubtful), count(empty)));
  }

  private static Text few(List<?> parts) {
    int named = MOST_NAMED - 1;
    return parts.size() <= MOST_NAMED
        ? Text.list(parts)
        : formula(
            "@ and @ more in the tables",
            Text.join(", ", parts.subList(0, named)),
            parts.size() - named);
  }
}
