package dev.sparklint.source;

import java.util.List;

/**
 * One cell of code in a notebook's text.
 *
 * @param number counts all cells from 1, those of prose too
 * @param savedLines for each of its lines, the line of the file on the disk; empty if they are the
 *     same
 */
public record NotebookCell(int number, int start, int end, List<Integer> savedLines) {}
