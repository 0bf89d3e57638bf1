import fc from "fast-check";

// Every run tries the same cases, so a failure is never luck. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026) });
