// Otherwise a build asks the network whether Next has security advisories.
export default { experimental: { agentUpgrade: false } };
