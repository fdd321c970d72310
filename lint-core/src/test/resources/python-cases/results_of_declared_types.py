# expect: clean
import pyspark.sql.functions as F
def run(df): return df.select(F.udf(lambda a: round(a), "int")("w"), F.udf(lambda a: a // 2, "long")("w"), F.udf(lambda a: float(a) if a else None, "double")("w"), F.udf(lambda a: len(a), "string")("w"))
