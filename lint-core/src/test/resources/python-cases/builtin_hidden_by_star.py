# expect: driver-api-in-task
from pyspark.sql.functions import *
@udf("double")
def r(x): return round(x, 2)
def run(df): return df.select(r("x"))
