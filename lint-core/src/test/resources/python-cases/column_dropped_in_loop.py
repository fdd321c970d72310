# expect: discarded-transformation
from pyspark.sql import DataFrame, functions as F
def trim(df: DataFrame, cols):
    for c in cols:
        df.withColumn(c, F.trim(c))
    return df
