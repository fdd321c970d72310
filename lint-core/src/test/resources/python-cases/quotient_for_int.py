# expect: udf-return-type
import pyspark.sql.functions as F, pyspark.sql.types as T
avg_len = F.udf(lambda xs: sum(len(x) for x in xs) / len(xs), T.IntegerType())
def run(df): return df.select(avg_len("w"))
