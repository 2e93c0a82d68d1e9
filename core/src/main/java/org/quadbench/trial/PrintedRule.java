package org.quadbench.trial;

import java.util.Optional;

/**
 * A rule in doubles.
 *
 * @param wce2 the squared worst-case error of these very doubles, where the kernel has one
 * @param note what the reader must know, such as that the rule is regularised; usually empty
 */
@SuppressWarnings("ArrayRecordComponent") // a result to print, never compared
public record PrintedRule(double[] weights, Optional<Outcome> wce2, String note) {}
