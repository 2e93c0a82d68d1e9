package org.quadbench.reports.document;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.format.Latex;
import org.quadbench.reports.table.Tabular;

/**
 * The sources that plugins cite. Those in sources.txt are given in full, and any other in the
 * plugin's own words.
 */
public final class Bibliography {
  private static final Pattern CITATION = Pattern.compile("(.+?) \\(?(\\d{4})\\)?(?:, (.+))?");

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
    static Source read(String line) {
      List<String> f = Splitter.on('|').trimResults().splitToList(line);
      return new Source(f.get(0), f.get(1), f.get(2), f.get(3), f.get(4), f.get(5), f.get(6));
    }

    /** Whether a plugin's words are its authors and year, and perhaps its title. */
    boolean isCitedBy(String words) {
      Matcher match = CITATION.matcher(words);
      return match.matches()
          && cited.equals(match.group(1) + " " + match.group(2))
          && (match.group(3) == null || title.equalsIgnoreCase(match.group(3)));
    }

    String year() {
      return cited.substring(cited.length() - 4);
    }

    Text text() {
      Text where =
          Text.join(", ", List.of((venue + " " + volume).strip(), pages.replace("--", "–")));
      return type.isEmpty()
          ? Text.of(cited)
          : Text.formula("@ (@). @. @.", authors.replace(" and ", ", "), year(), title, where);
    }

    String entry(String key) {
      if (type.isEmpty()) {
        return "@misc{" + key + field("key", key) + field("note", latex(cited)) + "\n}\n";
      }
      String kindOfVenue =
          switch (type) {
            case "article" -> "journal";
            case "inproceedings" -> "booktitle";
            case "book" -> "publisher";
            default -> "howpublished";
          };
      // The inner braces keep accents with their letters, and the capitals of names in a title.
      return ("@" + type + "{" + key)
          + field("author", latex(authors).replaceAll("\\\\.\\{.}", "{$0}"))
          + field("title", "{" + latex(title) + "}")
          + field(kindOfVenue, latex(venue))
          + field("volume", volume)
          + field("pages", pages)
          + field("year", year())
          + "\n}\n";
    }

    private static String field(String name, String value) {
      return value.isEmpty() ? "" : ",\n  " + name + " = {" + value + "}";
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
      Matcher match =
          CITATION.matcher(
              Normalizer.normalize(source.cited.toLowerCase(Locale.ROOT), Normalizer.Form.NFD));
      String stem =
          match.matches()
              ? match.group(1).replaceAll("[ ,].*|[^a-z]", "") + match.group(2)
              : "source";
      int earlier = stems.add(stem, 1);
      out.append('\n').append(source.entry(earlier == 0 ? stem : stem + "-" + (earlier + 1)));
    }
    return out.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Each source, with the plugins that cite it. */
  static Tabular table(Report report) {
    SetMultimap<Source, String> cited = cited(report);
    Function<Source, List<?>> row =
        source -> List.of(String.join(", ", cited.get(source)), source.text());
    return Tabular.of(cited.keySet(), row, "plugin", "source");
  }

  private static SetMultimap<Source, String> cited(Report report) {
    Stream<String> lines = Resource.text(Bibliography.class, "sources.txt").lines();
    List<Source> known = lines.filter(line -> !line.startsWith("#")).map(Source::read).toList();
    SetMultimap<Source, String> cited = LinkedHashMultimap.create();
    for (Report.Citation citation : report.citations()) {
      for (String words :
          Splitter.on("; ").trimResults().omitEmptyStrings().split(citation.text())) {
        Optional<Source> source = known.stream().filter(one -> one.isCitedBy(words)).findFirst();
        cited.put(source.orElse(new Source(words, "", "", "", "", "", "")), citation.plugin());
      }
    }
    return cited;
  }
}
