package org.quadbench.statistics;

/**
 * What is known of a series before any trial.
 *
 * @param random whether its sampler is; otherwise a lone value is the true mean
 * @param signed whether its metric takes both signs
 * @param worstCase whether its metric is a worst-case error, which no narrow peak of one integrand
 *     can dominate
 * @param exponential whether its kernel's eigenvalues fall faster than any power
 */
public record Nature(boolean random, boolean signed, boolean worstCase, boolean exponential) {}
