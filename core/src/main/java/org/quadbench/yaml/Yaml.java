package org.quadbench.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Value;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads one YAML 1.2 document into {@link Value}s. It works from the parser's events, so that deep
 * nesting and aliases that multiply are refused before they cost anything.
 */
public final class Yaml {
  /** The most characters in a document, with its aliases written out. */
  public static final int MAX_SIZE = 4_000_000;

  /** The deepest nesting of lists and mappings. */
  public static final int MAX_DEPTH = 32;

  private record Anchored(Value value, long size, int height) {}

  private final String where;
  private final Iterator<Event> events;
  private final Map<String, Anchored> anchors = new LinkedHashMap<>();
  private long size;
  private int deepest;

  private Yaml(String where, String text) {
    this.where = where;
    // One buffer for the whole text: refilling copies a long scalar again and again.
    LoadSettings settings =
        LoadSettings.builder()
            .setBufferSize(text.length() + 2)
            .setCodePointLimit(MAX_SIZE + 1)
            .build();
    events = new Parse(settings).parseString(text).iterator();
  }

  /**
   * The document, in which a null, like an empty document, is empty text.
   *
   * @param where what messages call the text, such as a file's path
   */
  public static Value parse(String where, String text) {
    Yaml yaml = new Yaml(where, text);
    try {
      return yaml.document();
    } catch (MarkedYamlEngineException e) {
      String context =
          e.getContextMark()
              .filter(mark -> e.getContext() != null && !e.getContext().isEmpty())
              .map(mark -> " (" + e.getContext() + " from line " + (mark.getLine() + 1) + ")")
              .orElse("");
      throw yaml.mistake(
          line(e.getProblemMark()),
          "not valid YAML: " + e.getProblem() + context + noBreakSpace(text));
    } catch (ReaderException e) {
      throw yaml.mistake(
          lineAt(text, text.indexOf(e.getCodePoint())),
          String.format(Locale.ROOT, "YAML does not allow the character U+%04X", e.getCodePoint()));
    } catch (YamlEngineException e) {
      throw new BadInput(where + ": not valid YAML: " + e.getMessage());
    }
  }

  private Value document() {
    Value document = new Value.Text("", 1);
    while (events.hasNext()) {
      if (events.next().getEventId() == Event.ID.DocumentStart) {
        Value next = value(events.next(), 0);
        if (document.isNull()) {
          document = next;
        } else if (!next.isNull()) {
          throw mistake(next.line(), "a second document starts here; remove the '---'");
        }
      }
    }
    return document;
  }

  private Value value(Event event, int depth) {
    int line = line(event.getStartMark());
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw mistake(line, "no finished anchor &" + alias.getAlias() + " comes before this alias");
      }
      grow(anchored.size(), depth + anchored.height(), line);
      return anchored.value();
    }
    long sizeBefore = size;
    int deepestBefore = deepest;
    deepest = 0;
    grow(1, depth, line);
    Value value =
        event instanceof ScalarEvent scalar
            ? text(scalar, line)
            : event.getEventId() == Event.ID.SequenceStart
                ? new Value.Items(children(Event.ID.SequenceEnd, depth), line)
                : entries(children(Event.ID.MappingEnd, depth), line);
    Anchored anchored = new Anchored(value, size - sizeBefore, deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private Value text(ScalarEvent scalar, int line) {
    String text = scalar.getValue();
    size += text.length();
    return new Value.Text(scalar.isPlain() && text.matches("~|null|Null|NULL") ? "" : text, line);
  }

  private List<Value> children(Event.ID end, int depth) {
    List<Value> children = new ArrayList<>();
    for (Event event = events.next(); event.getEventId() != end; event = events.next()) {
      children.add(value(event, depth + 1));
    }
    return List.copyOf(children);
  }

  private Value entries(List<Value> children, int line) {
    List<Value.Entry> entries = new ArrayList<>();
    for (int i = 0; i < children.size(); i += 2) {
      if (!(children.get(i) instanceof Value.Text key)) {
        throw mistake(children.get(i).line(), "a key must be a name, not a list or a mapping");
      }
      entries.add(new Value.Entry(key, children.get(i + 1)));
    }
    return new Value.Entries(List.copyOf(entries), line);
  }

  private void grow(long more, int depth, int line) {
    size += more;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw mistake(line, "nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
    if (size > MAX_SIZE) {
      throw mistake(
          line, "longer, with aliases written out, than the limit of " + MAX_SIZE + " characters");
    }
  }

  /** Text copied from a web page or a PDF often has one, and it looks like a space. */
  private static String noBreakSpace(String text) {
    int index = text.indexOf(Mistakes.NO_BREAK_SPACE);
    return index < 0
        ? ""
        : ". Line " + lineAt(text, index) + " holds a no-break space, which is no space to YAML";
  }

  private static int lineAt(String text, int index) {
    return 1 + (int) text.chars().limit(index + 1L).filter(c -> c == '\n').count();
  }

  private static int line(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }

  private BadInput mistake(int line, String problem) {
    return new BadInput(Mistakes.place(where, line) + problem);
  }
}
