/**
 * The words in which plugins that do not see each other speak of particular methods: laws and
 * structures of nodes, and what a kernel may offer to one sampler or estimator. The engine passes
 * them on without knowing them.
 */
package org.quadbench.vocabulary;
