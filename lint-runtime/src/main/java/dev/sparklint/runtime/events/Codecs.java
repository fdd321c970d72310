package dev.sparklint.runtime.events;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import org.xerial.snappy.SnappyInputStream;

/** Like Spark, takes the codec from the file's name. A cluster's log collector may add gzip. */
final class Codecs {
  private static final int BUFFER = 1 << 16;

  private Codecs() {}

  static InputStream decode(String fileName, InputStream bytes) throws IOException {
    String name = fileName.replace(EventLog.IN_PROGRESS, "").replace(EventLog.COMPACTED, "");
    int dot = Math.max(0, name.lastIndexOf('.'));
    return switch (name.substring(dot)) {
      case ".gz" -> decode(name.substring(0, dot), new GZIPInputStream(bytes, BUFFER));
      // The frame of a running application has no end yet.
      case ".zstd", ".zst" -> new ZstdInputStreamNoFinalizer(bytes).setContinuous(true);
      case ".lz4" -> LZ4BlockInputStream.newBuilder().withStopOnEmptyBlock(false).build(bytes);
      case ".snappy" -> new SnappyInputStream(bytes);
      case ".lzf" -> new LZFInputStream(bytes);
      default -> bytes;
    };
  }
}
