package dev.sparklint.runtime.events;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import net.jpountz.lz4.LZ4BlockInputStream;
import org.xerial.snappy.SnappyInputStream;

/** Like Spark, takes the codec from the file's name. */
final class Codecs {
  private Codecs() {}

  static InputStream decode(Path file, InputStream bytes) throws IOException {
    String name =
        EventLog.nameOf(file).replace(EventLog.IN_PROGRESS, "").replace(EventLog.COMPACTED, "");
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      // The frame of a running application has no end yet.
      case "zstd" -> new ZstdInputStreamNoFinalizer(bytes).setContinuous(true);
      case "lz4" -> LZ4BlockInputStream.newBuilder().withStopOnEmptyBlock(false).build(bytes);
      case "snappy" -> new SnappyInputStream(bytes);
      case "lzf" -> new LZFInputStream(bytes);
      default -> bytes;
    };
  }
}
