-- Short words in capitals, such as IT, get terms of their own.
INSERT INTO knowledge_terms
SELECT term, document, array_agg(position), array_agg(weight)
FROM (
    SELECT term COLLATE "C", document, position, (count(*) / (count(*) + 1.2))::real AS weight
    FROM knowledge_passages p JOIN knowledge_documents d ON d.id = p.document,
         regexp_matches(concat_ws(' ', d.name, p.section, p.text), '\m[A-Z]{2,4}\M', 'g') AS word,
         unnest(ts_lexize('english_stem', '_' || word[1])) AS term
    GROUP BY 1, document, position
) AS weighted
GROUP BY term, document;
