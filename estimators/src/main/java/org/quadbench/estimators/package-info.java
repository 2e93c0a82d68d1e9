/** The built-in estimators, which give weights to nodes, and the exact means of their errors. */
package org.quadbench.estimators;
