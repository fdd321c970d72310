package dev.sparklint.runtime.events;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a stream in pieces, each up to the next line that opens a brace, so that a fault costs only
 * one event.
 */
final class Lines extends InputStream {
  private final InputStream source;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private boolean lineEnded = true;
  private boolean afterNewline;

  /** What the source threw; nothing after that can be read. */
  private @Nullable IOException failure;

  Lines(InputStream source) {
    this.source = source;
  }

  /** Moves to the next line, and says whether there is one. */
  boolean next() throws IOException {
    while (!lineEnded && fill()) {
      take(limit - position);
    }
    lineEnded = false;
    afterNewline = false;
    return fill();
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (lineEnded || !fill()) {
      return -1;
    }
    int start = position;
    int count = take(Math.min(length, limit - position));
    System.arraycopy(buffer, start, into, offset, count);
    return count == 0 && lineEnded ? -1 : count;
  }

  private int take(int most) {
    int end = position;
    while (end < position + most && !(afterNewline && buffer[end] == '{')) {
      afterNewline = buffer[end++] == '\n';
    }
    lineEnded = end < position + most;
    int count = end - position;
    position = end;
    return count;
  }

  private boolean fill() throws IOException {
    if (failure != null) {
      throw failure;
    } else if (position == limit) {
      try {
        limit = Math.max(0, source.read(buffer));
        position = 0;
      } catch (IOException e) {
        failure = e;
        throw e;
      }
    }
    return position < limit;
  }
}
