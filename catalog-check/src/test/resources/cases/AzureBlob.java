package cases;

import com.azure.core.util.BinaryData;
import com.azure.storage.blob.BlobContainerClient;
import com.azure.storage.blob.BlobServiceClientBuilder;
import org.apache.spark.api.java.JavaRDD;

class AzureBlob {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    BlobContainerClient container();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.container().getBlobClient(id).downloadContent();
      clients.container().getBlobClient(id).upload(BinaryData.fromString(id)); // error: external-effect-in-transformation
      clients.container().getBlobClient(id).upload(BinaryData.fromString(id), true); // warning: external-effect-in-transformation
      clients.container().getBlobClient(id).getAppendBlobClient().getBlobOutputStream(); // error: external-effect-in-transformation
      clients.container().getBlobClient(id).deleteIfExists(); // warning: external-effect-in-transformation
      new BlobServiceClientBuilder().endpoint("https://blobs.example.com").buildClient(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, BlobContainerClient client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
