"""What each target starts from: small files with their reading options, or stored ones."""

IVTFF = """#=IVTFF Eva- 2.0 M 5
# a comment
<f2r> <! $Q=A $I=H $L=A $H=@>
<f2r.1,@P0;H> <%><@H=2>ab.c,d<!not.this>.[e:f]g[:h]<->{ckh}y/
/.i?j<$>
<f2r.2,@Lp;C> <@H=3>k@133;l!%m<~>n
"""
BOOK = """Header
*** START OF THE PROJECT GUTENBERG EBOOK TALE ***
Produced by Ann

Once upon a time.
End of the Project Gutenberg EBook
*** END OF THE PROJECT GUTENBERG EBOOK TALE ***
"""
OLD_BOOK = "*END*THE SMALL PRINT! a*END*\nOnce.\n***START**THE SMALL PRINT!"
TEI = """<!DOCTYPE TEI [<!ENTITY e "é">]><TEI><teiHeader><fileDesc><titleStmt><title>T</title>
<author>A<idno>7</idno></author></titleStmt></fileDesc></teiHeader><text><front>F</front><body>
<div type="act" n="1"><head>H</head><p>a-<lb break="no"/>b &e; &nbsp;<note>n</note><choice>
<sic>x</sic><corr>y</corr></choice><app><note/><rdg/></app><w>c</w><w join="left">d</w></p></div>
</body></text></TEI>"""
HTML = """<html><head><meta charset="latin1"><title>T</title></head><body><h1>H</h1>
<p hidden>a</p><pre> b </pre><a class="noteref">1</a>c<br>d&amp;</body></html>"""
CONLLU = """# newdoc id = a
# sent_id = 1
1-2|dal|_|_|_|_|_|_|_|_
1|da|da|ADP|_|_|_|_|_|_
2|il|il|DET|_|_|_|_|_|_
2.1|x|x|X|_|_|_|_|_|_

1|10 000|_|NUM|_|_|_|_|_|_
""".replace("|", "\t")
ABC = """X:1
T:Tune
M:6/8
L:1/8
V:1
K:F#m ^c
"Am"A>B (3cde [CEG]2- | ^f/2 z4 Z2 {g}a,' [K:G] !trill!B<c & x :|
"""
CSV = 'Title\nid,author,text\n1,Ann,"a ""b""\nc"\n2,Bo,d e\n'
JSON = '{"id": 1.0, "text": "a \\u00e9"}\n{"text": null, "x": [1]}\n'
SERIES = ["# c\ntime;rr\n1;0,81\n2;NA\n3;1.200,5\n", "1,5\n2,25\n−3e2\n", "1 2\n2 1\n3 4\n"]

# A target's name is the file's extension.
TEXTS = {
    "ivtff": ([IVTFF], {}),
    "gutenberg": ([BOOK, OLD_BOOK], {}),
    "tei": ([TEI, "<?xml version='1.0' encoding='cp1252'?><a>b<![CDATA[c]]><d/></a>"], {}),
    "html": ([HTML], {}),
    "conllu": ([CONLLU], {}),
    "csv": ([CSV, "name\ttext\na\tb\n"], {}),
    "jsonl": ([JSON, '[{"text": "a"}]'], {}),
    "tfl": (["word,count\na,1 200\nb,2.0\n", "3 a\n2 b\n", "m\tVm\n1\t5\n2\t3\n"], {}),
    "abc": ([ABC], {}),
    "series": (SERIES, {"tokens": "series"}),
    "fasta": ([">a b\nACGT-n*\n;c\n>d\n1 acg\n"], {}),
}
STORED = {
    "tagger": "tagger-*.model",
    "morphology": "morphology-*.model",
    "index": "index-1/index/*.npz",
}
