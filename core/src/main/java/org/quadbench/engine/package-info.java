/** Runs a plan's trials in batches, on threads or shards, and verifies stored ones. */
package org.quadbench.engine;
