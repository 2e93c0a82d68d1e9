package org.quadbench.reports.document;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.format.Latex;
import org.quadbench.reports.table.Tabular;
import org.quadbench.reports.table.Tabular.Column;

/**
 * The sources that plugins cite. Those in sources.txt are given in full, and any other in the
 * plugin's own words.
 */
public final class Bibliography {
  private static final Pattern CITATION = Pattern.compile("(.+?) \\(?(\\d{4})\\)?(?:, (.+))?");
  private static final ImmutableMap<String, String> VENUES =
      ImmutableMap.of(
          "article",
          "journal",
          "inproceedings",
          "booktitle",
          "book",
          "publisher",
          "misc",
          "howpublished");

  private Bibliography() {}

  /** A line of sources.txt. The type is empty for a source that is not there. */
  private record Source(
      String cited,
      String type,
      String authors,
      String title,
      String venue,
      String volume,
      String pages) {
    String year() {
      return cited.substring(cited.length() - 4);
    }

    Text text() {
      String where =
          String.join(" ", venue, volume).strip()
              + (pages.isEmpty() ? "" : ", " + pages.replace("--", "–"));
      return Text.of(
          type.isEmpty()
              ? cited
              : authors.replace(" and ", ", ")
                  + " ("
                  + year()
                  + "). "
                  + title
                  + ". "
                  + where
                  + ".");
    }

    String entry(String key) {
      Map<String, String> fields = new LinkedHashMap<>();
      if (type.isEmpty()) {
        fields.putAll(ImmutableMap.of("key", key, "note", latex(cited)));
      } else {
        // The inner braces keep the capitals of names in a title.
        fields.putAll(
            ImmutableMap.of(
                "author",
                latex(authors).replaceAll("\\\\.\\{.}", "{$0}"),
                "title",
                "{" + latex(title) + "}",
                Objects.requireNonNull(VENUES.get(type)),
                latex(venue),
                "volume",
                volume,
                "pages",
                pages,
                "year",
                year()));
      }
      return fields.entrySet().stream()
          .filter(field -> !field.getValue().isEmpty())
          .map(field -> "  " + field.getKey() + " = {" + field.getValue() + "}")
          .collect(
              Collectors.joining(
                  ",\n", "@" + (type.isEmpty() ? "misc" : type) + "{" + key + ",\n", "\n}\n"));
    }

    /** BibTeX counts escaped braces too. */
    private static String latex(String text) {
      return Latex.of(Text.of(text)).replace("\\{", "\\lbrace").replace("\\}", "\\rbrace");
    }
  }

  /** The content of references.bib, with keys such as belhadji2021. */
  public static byte[] bibtex(Report report) {
    Multiset<String> stems = LinkedHashMultiset.create();
    StringBuilder out = new StringBuilder("% The sources of the methods in this run.\n");
    for (Source source : cited(report).keySet()) {
      Matcher match = CITATION.matcher(source.cited);
      String stem =
          match.matches()
              ? Normalizer.normalize(match.group(1).replaceFirst("[ ,].*", ""), Normalizer.Form.NFD)
                      .toLowerCase(Locale.ROOT)
                      .replaceAll("[^a-z]", "")
                  + match.group(2)
              : "source";
      int earlier = stems.add(stem, 1);
      out.append('\n').append(source.entry(earlier == 0 ? stem : stem + "-" + (earlier + 1)));
    }
    return out.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Each source, with the plugins that cite it. */
  static Tabular table(Report report) {
    return Tabular.of(
        List.of(Column.words("plugin"), Column.words("source")),
        cited(report).asMap().entrySet().stream()
            .map(
                source ->
                    List.of(Text.of(String.join(", ", source.getValue())), source.getKey().text()))
            .toList());
  }

  private static SetMultimap<Source, String> cited(Report report) {
    List<Source> known =
        Resource.text(Bibliography.class, "sources.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> Splitter.on('|').trimResults().splitToList(line))
            .map(
                f ->
                    new Source(
                        f.get(0), f.get(1), f.get(2), f.get(3), f.get(4), f.get(5), f.get(6)))
            .toList();
    SetMultimap<Source, String> cited = LinkedHashMultimap.create();
    for (Report.Citation citation : report.citations()) {
      for (String text :
          Splitter.on("; ").trimResults().omitEmptyStrings().split(citation.text())) {
        Matcher match = CITATION.matcher(text);
        Source source =
            known.stream()
                .filter(
                    one ->
                        match.matches()
                            && one.cited.equals(match.group(1) + " " + match.group(2))
                            && (match.group(3) == null
                                || one.title.equalsIgnoreCase(match.group(3))))
                .findFirst()
                .orElse(new Source(text, "", "", "", "", "", ""));
        cited.put(source, citation.plugin());
      }
    }
    return cited;
  }
}
