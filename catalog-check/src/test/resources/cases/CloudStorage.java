package cases;

import com.google.cloud.storage.BlobInfo;
import com.google.cloud.storage.Storage;
import com.google.cloud.storage.StorageOptions;
import org.apache.spark.api.java.JavaRDD;

class CloudStorage {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    Storage storage();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.storage().readAllBytes("bucket", id);
      clients.storage().get("bucket", id).getContent();
      BlobInfo blob = BlobInfo.newBuilder("bucket", id).build();
      clients.storage().create(blob, id.getBytes()); // warning: external-effect-in-transformation
      clients.storage().writer(blob, Storage.BlobWriteOption.doesNotExist()); // error: external-effect-in-transformation
      StorageOptions.getDefaultInstance().getService(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, Storage client) {
    return ids.map(id -> id + client); // error: captured-value
  }

  static JavaRDD<byte[]> shareOptions(JavaRDD<String> ids) {
    StorageOptions options = StorageOptions.newBuilder().build();
    return ids.map(id -> options.getService().readAllBytes("bucket", id));
  }
}
