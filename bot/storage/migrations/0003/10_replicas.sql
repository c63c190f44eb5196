-- These two lock out an older replica that was paused during the upgrade: it can neither beat nor claim a job.
DELETE FROM replicas;
ALTER TABLE replicas ADD format int NOT NULL;
ALTER SEQUENCE job_epochs RENAME TO epochs;
