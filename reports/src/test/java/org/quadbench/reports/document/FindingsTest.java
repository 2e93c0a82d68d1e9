package org.quadbench.reports.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.power;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.quadbench.report.Curve;
import org.quadbench.reports.Samples;
import org.quadbench.reports.drawing.Text;

class FindingsTest {
  private static List<String> findings(List<Curve> curves) {
    return Findings.of(Samples.report(curves, "[]")).stream().map(Text::toString).toList();
  }

  @Test
  void onlyEstablishedLeadsAreCounted() {
    List<Curve> curves =
        List.of(
            power(name("A", "e1", "wce2"), 1, -2), power(name("B", "e1", "wce2"), 9, -2),
            power(name("A", "e2", "wce2"), 1, -2), power(name("B", "e2", "wce2"), 1.1, -2));
    assertEquals(
        "Methods are compared by their mean wce2 in 2 settings, at N = 128. The established best is A in 1. In the other one, no lead over all other methods is established.",
        findings(curves).get(0));
    assertTrue(findings(curves.subList(2, 4)).get(0).endsWith("the lead is not established."));
  }

  @Test
  void aRateIsQuotedWithItsWindowUnlessItIsLoose() {
    Curve firm = power(name("A", "one", "wce2"), 1, -2);
    Curve loose =
        new Curve(
            firm.name(),
            false,
            firm.points(),
            Optional.of(new Curve.Rate(false, -2, -30, 26, 0, 32, 128, true)),
            firm.check(),
            List.of());
    assertTrue(findings(List.of(firm)).get(0).endsWith("N−2.0 for A, fitted on N = 32–128."));
    assertFalse(findings(List.of(loose)).toString().contains("N−2.0"));
  }
}
