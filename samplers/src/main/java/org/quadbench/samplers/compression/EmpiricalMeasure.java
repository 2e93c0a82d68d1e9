package org.quadbench.samplers.compression;

import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Measure;
import org.quadbench.spi.measure.Atoms;

/** Independent draws from a measure, by axis, with the share of the draws that each point has. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record EmpiricalMeasure(double[][] axes, double[] masses) {
  /** The draws in their order, where an atom that comes again only gains mass. */
  static EmpiricalMeasure of(Measure measure, int count, Rng rng) {
    Optional<Atoms> atoms = measure.find(Atoms.class);
    if (atoms.isEmpty()) {
      return new EmpiricalMeasure(
          measure.domain().draw(count, rng), Rows.filled(count, 1.0 / count));
    }
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (int j = 0; j < count; j++) {
      counts.merge(atoms.get().drawIndex(rng), 1, Integer::sum);
    }
    return new EmpiricalMeasure(
        Rows.select(atoms.get().axes(), Ints.toArray(counts.keySet())),
        counts.values().stream().mapToDouble(times -> (double) times / count).toArray());
  }
}
