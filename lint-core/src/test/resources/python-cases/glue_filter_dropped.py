# expect: discarded-transformation
from awsglue.context import GlueContext
from pyspark.context import SparkContext
g = GlueContext(SparkContext.getOrCreate())
df = g.create_dynamic_frame.from_catalog(database="d", table_name="t").toDF()
df.filter("a > 1")
df.write.parquet("s3://o")
