/** The results folder: its store, its summaries and its tables. */
package org.quadbench.results;
