# expect: udf-return-type
from pyspark.sql.functions import udf
from pyspark.sql.types import DoubleType
def safe(a, b):
    if b == 0:
        return 0
    return a / b
def run(df):
    return df.withColumn("r", udf(safe, DoubleType())("a", "b"))
