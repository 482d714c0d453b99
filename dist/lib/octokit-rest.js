"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_dist_bundle = require("./octokit-plugin-paginate-rest.js");
// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
	octokit.hook.wrap("request", (request, options) => {
		octokit.log.debug("request", options);
		const start = Date.now();
		const requestOptions = octokit.request.endpoint.parse(options);
		const path = requestOptions.url.replace(options.baseUrl, "");
		return request(options).then((response) => {
			const requestId = response.headers["x-github-request-id"];
			octokit.log.info(`${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`);
			return response;
		}).catch((error) => {
			const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
			octokit.log.error(`${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`);
			throw error;
		});
	});
}
requestLog.VERSION = "6.0.0";
// node_modules/@octokit/rest/dist-src/index.js
const Octokit = require_dist_bundle.Octokit.plugin(requestLog, require_dist_bundle.legacyRestEndpointMethods, require_dist_bundle.paginateRest).defaults({ userAgent: `octokit-rest.js/22.0.1` });
exports.Octokit = Octokit;
