// Without this setting, a build makes a network request for Next.js security advisories.
export default { experimental: { agentUpgrade: false } };
