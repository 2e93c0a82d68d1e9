package org.quadbench.samplers.file;

import java.util.List;
import java.util.Optional;
import org.quadbench.input.TableFormat;

/**
 * What the user states about a node file.
 *
 * @param columns what each column holds
 * @param domain the ends of the interval that the nodes are on
 * @param blocks whether gaps between rows part the sets, or else all rows are one set
 * @param normalise whether each set's weights are divided by their sum
 */
record NodeFormat(
    TableFormat table,
    Optional<List<String>> columns,
    Optional<List<Double>> domain,
    Optional<Boolean> blocks,
    Optional<Boolean> normalise) {}
