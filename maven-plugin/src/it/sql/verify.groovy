def lines = new File(basedir, 'build.log').readLines()
def own = new File(basedir, 'reports/src/main/resources/export.sql')
assert lines.any { it.startsWith("[ERROR] $own:[3,1] ") && it.endsWith('[constant-key]') }
assert lines.any { it.contains('Reports.java:[10,11] this call leads to ranks.sql:2') && it.endsWith('[single-partition]') }
