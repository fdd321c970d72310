package dev.sparklint.findings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 hash of a sequence of parts, in which the borders between parts count. */
public final class Digest {
  private final MessageDigest sha;

  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  public Digest add(Object part) {
    return add(part.toString().getBytes(UTF_8));
  }

  public Digest add(byte[] bytes) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
    sha.update(bytes);
    return this;
  }

  /** A file's place and content. One that cannot be read counts as its failure. */
  public Digest addFile(Path file) {
    try {
      return add(file).add(Files.readAllBytes(file));
    } catch (IOException e) {
      return add(file).add(e);
    }
  }

  /** The first {@code digits} hexadecimal digits of the hash. */
  public String hex(int digits) {
    return HexFormat.of().formatHex(sha.digest()).substring(0, digits);
  }
}
