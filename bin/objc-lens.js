#!/usr/bin/env node
import "../dist/library/cli.js";
