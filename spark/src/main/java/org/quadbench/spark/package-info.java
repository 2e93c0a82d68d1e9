/** Runs trials on a Spark cluster. */
package org.quadbench.spark;
