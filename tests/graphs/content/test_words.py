from graphs.content.words import search_terms, split_words, terms

SAMPLE = "Café ＶＰＮ_host _x Straße 猫, 报销制度v2 한국 ไทย " + "a" * 65


def test_the_terms_are_those_that_released_indexes_hold():
    assert list(search_terms(SAMPLE, (2, 1))) == [
        *("cafe", "vpn_host", "vpn", "host", "x", "strasse", "猫"),
        *("报销", "销制", "制度", "报", "销", "制", "度", "v2", "한국", "한", "국"),
        *("ไท", "ทย", "ไ", "ท", "ย", "a" * 64, "a"),
    ]


def test_whole_words_keep_their_spelling():
    assert split_words("Café: 报销制度v2?") == ["Café", "报销制度", "v2"]


def test_passages_match_without_accents_and_ignore_common_words():
    assert terms("What is the Café of 北京市?") == {"cafe", "北京", "京市"}


def test_short_names_count_even_where_they_are_spelled_like_a_common_word():
    assert terms("Is it AI, S3 or C in the eu?") == {"ai", "s3", "c", "eu"}
    assert terms("How do I contact IT in the ＵＳ?") == {"contact", "it", "us"}
    assert terms("US_offices") == {"us_offices", "us", "offices"}
