//! Graphs.

use super::prelude::*;

faults! {
    kernel_node_has_one_dependency: before cuGraphAddKernelNode_v2 |c| c.numDependencies = c.numDependencies.min(1);
    copy_node_has_one_dependency: before cuGraphAddMemcpyNode |c| c.numDependencies = c.numDependencies.min(1);
    child_node_drops_dependencies: before cuGraphAddChildGraphNode |c| c.numDependencies = 0;
    record_node_drops_dependencies: before cuGraphAddEventRecordNode |c| c.numDependencies = 0;
    free_node_has_one_dependency: before cuGraphAddMemFreeNode |c| c.numDependencies = c.numDependencies.min(1);
    generic_node_drops_edge_data: before cuGraphAddNode_v2 |c| c.dependencyData = std::ptr::null();
    only_first_edge_added: before cuGraphAddDependencies_v2 |c| c.numDependencies = c.numDependencies.min(1);
    only_first_edge_removed: before cuGraphRemoveDependencies_v2 |c| c.numDependencies = c.numDependencies.min(1);
    edges_listed_backwards: before cuGraphGetEdges_v2 |c| std::mem::swap(&mut c.from, &mut c.to);
    every_node_is_a_root: instead cuGraphGetRootNodes |c| cuGraphGetNodes { hGraph: c.hGraph, nodes: c.rootNodes, numNodes: c.numRootNodes }.make().0;
    node_count_is_not_lowered: instead cuGraphGetNodes |c| { let mut room = *c.numNodes; if !c.nodes.is_null() { c.numNodes = &mut room } c.make().0 };
    kernel_node_drops_shared_memory: before cuGraphAddKernelNode_v2 |c| c.nodeParams = changed(c.nodeParams, |node| node.sharedMemBytes = 0);
    kernel_node_forgets_grid_height: after cuGraphKernelNodeGetParams_v2 |c| (*c.nodeParams).gridDimY = 1;
    kernel_update_keeps_one_block: before cuGraphExecKernelNodeSetParams_v2 |c| c.nodeParams = changed(c.nodeParams, |node| node.gridDimX = 1);
    kernel_update_changes_the_graph_too: after cuGraphExecKernelNodeSetParams_v2 |c| cuGraphKernelNodeSetParams_v2 { hNode: c.hNode, nodeParams: c.nodeParams }.make();
    copy_node_ignores_source_column: before cuGraphMemcpyNodeSetParams |c| c.nodeParams = changed(c.nodeParams, |copy| copy.srcXInBytes = 0);
    copy_node_has_one_slice: before cuGraphAddMemcpyNode |c| c.copyParams = changed(c.copyParams, |copy| copy.Depth = copy.Depth.min(1));
    memset_node_has_one_row: before cuGraphAddMemsetNode |c| c.memsetParams = changed(c.memsetParams, |fill| fill.height = fill.height.min(1));
    memset_update_takes_low_byte: before cuGraphExecMemsetNodeSetParams |c| c.memsetParams = changed(c.memsetParams, |fill| fill.value &= 0xff);
    host_update_changes_only_the_graph: instead cuGraphExecHostNodeSetParams |c| cuGraphHostNodeSetParams { hNode: c.hNode, nodeParams: c.nodeParams }.make().0;
    event_update_changes_only_the_graph: instead cuGraphExecEventWaitNodeSetEvent |c| cuGraphEventWaitNodeSetEvent { hNode: c.hNode, event: c.event }.make().0;
    batch_node_has_one_operation: before cuGraphAddBatchMemOpNode |c| c.nodeParams = changed(c.nodeParams, |batch| batch.count = batch.count.min(1));
    node_cannot_be_enabled_again: instead cuGraphNodeSetEnabled |c| if c.isEnabled == 0 { c.make().0 } else { Status::SUCCESS };
    clone_finds_the_original: after cuGraphNodeFindInClone |c| *c.phNode = c.hOriginalNode;
    instantiation_ignores_flags: before cuGraphInstantiateWithFlags |c| c.flags = 0;
    failed_update_reports_success: instead cuGraphExecUpdate_v2 |c| overlooking(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, c.make());
    failed_update_gives_no_reason: instead cuGraphExecUpdate_v2 |c| { let status = c.make().0; set(c.resultInfo, |info| info.result = info.result.min(CU_GRAPH_EXEC_UPDATE_ERROR)); status };
    graph_launch_ignores_stream: before cuGraphLaunch |c| c.hStream = CUstream::NULL;
    upload_launches: instead cuGraphUpload |c| cuGraphLaunch { hGraph: c.hGraph, hStream: c.hStream }.make().0;
    node_attributes_copied_backwards: before cuGraphKernelNodeCopyAttributes |c| std::mem::swap(&mut c.dst, &mut c.src);
    dot_file_ignores_flags: before cuGraphDebugDotPrint |c| c.flags = 0;
    user_object_is_retained_once: before cuUserObjectRetain |c| c.count = c.count.min(1);
    user_object_is_never_moved: before cuGraphRetainUserObject |c| c.flags = 0;
    condition_defaults_to_zero: before cuGraphConditionalHandleCreate |c| c.defaultLaunchValue = 0;
    graph_memory_mark_is_the_present: before cuDeviceGetGraphMemAttribute |c| if c.attr == CU_GRAPH_MEM_ATTR_USED_MEM_HIGH { c.attr = CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT };
}
